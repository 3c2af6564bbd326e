/** How Clang is called. */

import heap from "../cpp/heap.hpp";
import prelude from "../cpp/prelude.hpp";
import recorder from "../cpp/recorder.hpp";
import inPage from "./in-page.cpp";

/** The same in every program, so it is compiled once and kept. */
export const HEADER = `${prelude}${recorder}`;

export const COMPILE_FLAGS = [
  ...["-std=c++23", "-O1", "-fno-exceptions", "-fno-color-diagnostics", "-Wno-everything", "-Werror=return-type"],
  // An endless loop or recursion must stay one.
  ...["-fno-finite-loops", "-fno-optimize-sibling-calls"],
  "-fsanitize=signed-integer-overflow,integer-divide-by-zero,array-bounds",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
  "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES",
];

const MEGABYTE = 2 ** 20;

/** With the stack first in memory, a stack overflow stops the program and does not overwrite its data. */
export const LINK_FLAGS = [
  "-mexec-model=reactor",
  `-Wl,--strip-all,--stack-first,-z,stack-size=${8 * MEGABYTE},--max-memory=${512 * MEGABYTE}`,
];

/** `functions` are those of `learnerPart` that the page can call, by their place in this list. */
export const programOf = (learnerPart: string, functions = ["dgCallPlain", "dgCallRecording"]): string =>
  `${heap}${inPage}\n${learnerPart}\ndouble (*const dgFunctions[])(dg::Input&) = {${functions.join(", ")}};\n`;

/** Makes the program check each load and store. That is slow, so only code with `new[]` gets it. */
export const flagsFor = (source: string): string[] =>
  /\bnew\b[^;(]*\[/.test(source) ? ["-fsanitize-coverage=func,trace-loads,trace-stores"] : [];
