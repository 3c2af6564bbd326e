import { files } from "#typescript";
import { text as script } from "../javascript/worker.ts?script";
import { interpretedAdapter } from "../sandbox/interpreted.js";

export const adapter = interpretedAdapter({ title: "TypeScript", script, files });
