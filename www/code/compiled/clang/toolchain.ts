/** How Clang is called. */

import prelude from "../cpp/prelude.hpp";
import recorder from "../cpp/recorder.hpp";
import inPage from "./in-page.cpp";

/** The same in every program, so it is compiled once and kept. */
export const HEADER = `${prelude}${recorder}`;

export const COMPILE_FLAGS = [
  ...["-std=c++20", "-O1", "-fno-exceptions", "-fno-color-diagnostics", "-Wno-everything", "-Werror=return-type"],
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

export const programOf = (learnerPart: string): string => `${inPage}\n${learnerPart}`;

/** A `long` has 64 bits on LeetCode, but 32 in WebAssembly. Left alone, right code would overflow here. */
export const withWideLongs = (source: string): string =>
  source
    .replace(/(?<!(?:long|signed)[ \t]+)\blong\b(?![ \t]+(?:long|double|unsigned)\b)(?:[ \t]+int\b)?/g, "int64_t")
    .replace(/\b(\d+)[lL]\b/g, "$1LL")
    .replace(/\bLONG_(MAX|MIN)\b/g, "LLONG_$1");
