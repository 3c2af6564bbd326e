import { interpretedAdapter } from "../sandbox/interpreted.js";
import { text as script } from "./worker.ts?script";

export const adapter = interpretedAdapter({ title: "JavaScript", script });
