/** Clang's module as a classic script, `runtimes/cpp/clang.js`, since the sandbox cannot import. */

import { commands } from "@yowasp/clang";

Object.assign(globalThis, { runClang: commands["clang++"] });
