import { keptRuntime } from "../runtimes.js";
import { interpretedAdapter } from "../sandbox/interpreted.js";
import { text as script } from "./worker.ts?script";

const files = keptRuntime("python", "Python");

/** The oldest that Pyodide's manual says it is tested in. */
const browsers = "Chrome 112, Firefox 112 or Safari 16.4";

export const adapter = interpretedAdapter({ title: "Python", browsers, script, files, keepWarm: true, grace: 3000 });
