/** A script that carries its wasm has the judge in the same module. */

export { init as loadJudge } from "./load.js";
