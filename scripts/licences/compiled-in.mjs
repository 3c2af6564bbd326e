// What is inside the files that reach us already compiled. No tool can list it, so it is listed here.
// The list comes from each project's build files, and from the names and versions in its wasm.
import { readFileSync } from "node:fs";

/** @typedef {import("./works.mjs").Work} Work */

const LLVM = "Apache-2.0 WITH LLVM-exception";
const LLVM_SOURCE = "https://github.com/llvm/llvm-project";
const CPYTHON_SOURCE = "https://github.com/python/cpython";
const EMSCRIPTEN_SOURCE = "https://github.com/emscripten-core/emscripten";
const WASI_SOURCE = "https://github.com/WebAssembly/wasi-libc";

/** @type {(name: string) => string} */
const readText = (name) => readFileSync(new URL(`texts/${name}.txt`, import.meta.url), "utf8");

/**
 * `texts` names files in `texts/`.
 * @type {(name: string, licence: string, source: string, ...texts: string[]) => Work}
 */
const part = (name, licence, source, ...texts) => ({ name, licence, source, texts: texts.map(readText) });

/** Every wasm file that Rust makes has these in it. */
export const RUST_LIBRARY = [
  part("Rust's standard library", "MIT AND Unicode-3.0", "https://github.com/rust-lang/rust", "rust", "unicode"),
  part("compiler-builtins", `MIT AND ${LLVM}`, "https://github.com/rust-lang/compiler-builtins", "compiler-builtins"),
  part("dlmalloc", "MIT OR Apache-2.0", "https://crates.io/crates/dlmalloc", "dlmalloc"),
  part("hashbrown", "MIT OR Apache-2.0", "https://crates.io/crates/hashbrown", "hashbrown"),
  part("rustc-demangle", "MIT OR Apache-2.0", "https://crates.io/crates/rustc-demangle", "rustc-demangle"),
];

const IN_PYODIDE = [
  part("CPython 3.14.2", "Python-2.0.1", CPYTHON_SOURCE, "cpython", "cpython-incorporated"),
  part("FreeBSD's memory reclamation, in CPython", "BSD-2-Clause", CPYTHON_SOURCE, "freebsd-smr"),
  part("HACL*", "MIT", "https://github.com/hacl-star/hacl-star", "hacl"),
  part("mimalloc", "MIT", "https://github.com/microsoft/mimalloc", "mimalloc"),
  part("pyzstd, in CPython", "BSD-3-Clause", "https://github.com/Rogdham/pyzstd", "pyzstd"),
  part("uvloop, in CPython", "MIT", "https://github.com/MagicStack/uvloop", "uvloop"),
  part("libmpdec", "BSD-2-Clause", CPYTHON_SOURCE, "cpython-incorporated"),
  part("Unicode Character Database", "Unicode-3.0", "https://www.unicode.org/ucd/", "unicode"),
  part("Expat", "MIT", "https://github.com/libexpat/libexpat", "expat"),
  part("libffi", "MIT", "https://github.com/libffi/libffi", "libffi"),
  part("zlib", "Zlib", "https://zlib.net/", "zlib"),
  part("bzip2", "bzip2-1.0.6", "https://sourceware.org/bzip2/", "bzip2"),
  part("liblzma", "0BSD", "https://tukaani.org/xz/", "liblzma"),
  part("Zstandard", "BSD-3-Clause", "https://github.com/facebook/zstd", "zstd"),
  part("SQLite", "blessing", "https://sqlite.org/", "sqlite"),
  part("Emscripten 5.0.3", "MIT", EMSCRIPTEN_SOURCE, "emscripten"),
  part("MiniLZ4", "MIT", EMSCRIPTEN_SOURCE, "mini-lz4"),
  part("musl", "MIT", "https://musl.libc.org/", "musl"),
  part("libc++, libc++abi and compiler-rt", LLVM, LLVM_SOURCE, "libcxx"),
  part("error-stack-parser", "MIT", "https://github.com/stacktracejs/error-stack-parser", "error-stack-parser"),
  part("stackframe", "MIT", "https://github.com/stacktracejs/stackframe", "stackframe"),
];

const IN_CLANG = [
  part("LLVM, Clang and LLD 22", LLVM, LLVM_SOURCE, "llvm"),
  part("libc++, libc++abi and compiler-rt", LLVM, LLVM_SOURCE, "libcxx"),
  part("Regular expressions, in LLVM", "Spencer-94 AND BSD-3-Clause", LLVM_SOURCE, "regex"),
  part("xxHash, in LLVM", "BSD-2-Clause", "https://github.com/Cyan4973/xxHash", "xxhash"),
  part("BLAKE3, in LLVM", "CC0-1.0 OR Apache-2.0", "https://github.com/BLAKE3-team/BLAKE3", "apache-2.0"),
  part("Unicode Character Database", "Unicode-3.0", "https://www.unicode.org/ucd/", "unicode"),
  part("wasi-libc", `${LLVM} OR Apache-2.0 OR MIT`, WASI_SOURCE, "apache-2.0"),
  part("cloudlibc, in wasi-libc", "BSD-2-Clause", WASI_SOURCE, "cloudlibc"),
  part("musl", "MIT", "https://musl.libc.org/", "musl"),
  part("jco's bindings and WASI adapter", LLVM, "https://github.com/bytecodealliance/jco", "llvm"),
  part("@yowasp/runtime", "ISC", "https://github.com/YoWASP/runtime-js", "yowasp"),
  part("nanotar", "MIT", "https://github.com/unjs/nanotar", "nanotar"),
];

/**
 * For each package: the version that the list was made for, its parts, and the source and texts that it does not ship.
 * @type {Record<string, { version: string, parts: Work[], source: string, texts: string[] }>}
 */
export const COMPILED_PACKAGES = {
  pyodide: {
    version: "314.0.8",
    parts: IN_PYODIDE,
    source: "https://github.com/pyodide/pyodide and its library https://github.com/pyodide/hiwire",
    texts: [readText("mpl-2.0")],
  },
  "@yowasp/clang": {
    version: "22.0.0-git20695-13",
    parts: IN_CLANG,
    source: "https://github.com/YoWASP/clang",
    // Its package.json says ISC, and its README says Apache 2.0.
    texts: [readText("yowasp"), readText("apache-2.0")],
  },
};
