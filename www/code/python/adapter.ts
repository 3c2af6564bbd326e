import { keptRuntime } from "../runtimes.js";
import { interpretedAdapter } from "../sandbox/interpreted.js";
import { text as script } from "./worker.ts?script";

const files = keptRuntime("python", "Python");

export const adapter = interpretedAdapter({ title: "Python", script, files, keepWarm: true, grace: 3000 });
