/** Runs Clang in the sandbox. It only compiles: the learner's program runs in another worker. */

import type { Files } from "../../runtimes.js";
import { onConnect } from "../../sandbox/worker.js";
import { COMPILE_FLAGS, HEADER, LINK_FLAGS } from "./toolchain.js";

export type ToCompiler =
  | { kind: "load"; files: Files }
  | { kind: "precompile" }
  | { kind: "compile"; program: string; flags: string[]; header: Blob };

/** `refused` is Clang's answer to bad code. `broken` means that Clang itself could not run. */
export type FromCompiler = { kind: "made"; file: Blob } | { kind: "refused" | "broken"; output: string };

/** A folder, as Clang sees it. */
type Tree = { [name: string]: Tree | string | Uint8Array };

/** From `clang.ts`. With no arguments, it only loads. */
declare function runClang(flags: string[] | undefined, files: Tree, options: object): Promise<Tree | undefined>;

/** Clang asks for its files by name, and they are stored compressed. */
async function load(files: Files): Promise<void> {
  globalThis.fetch = async (url) => {
    const stream = files[`${String(url).split("/").pop()}.gzip`]?.stream();
    const headers = { "content-type": "application/wasm" };
    return new Response(stream?.pipeThrough(new DecompressionStream("gzip")), { headers });
  };
  new Function((await files["clang.js"]?.text()) ?? "")();
  await runClang(undefined, {}, { fetchProgress: () => undefined });
}

async function clang(flags: string[], files: Tree, print: (bytes: Uint8Array | null) => void): Promise<Uint8Array> {
  const options = { stdout: print, stderr: print, decodeASCII: false };
  const made = await runClang([...flags, "-o", "made"], { "header.hpp": HEADER, ...files }, options);
  return made?.made as Uint8Array;
}

async function make(request: ToCompiler, print: (bytes: Uint8Array | null) => void): Promise<Uint8Array> {
  if (request.kind === "load") return load(request.files).then(() => new Uint8Array());
  if (request.kind === "precompile")
    return clang([...COMPILE_FLAGS, "-fpch-instantiate-templates", "-x", "c++-header", "header.hpp"], {}, print);
  const files = {
    "program.cpp": request.program,
    "header.pch": new Uint8Array(await request.header.arrayBuffer()),
    bits: { "stdc++.h": "" },
  };
  // The files have no dates here, so Clang cannot check that the header is up to date.
  const header = ["-include-pch", "header.pch", "-Xclang", "-fno-validate-pch", "-I."];
  const object = await clang([...COMPILE_FLAGS, ...request.flags, ...header, "-c", "program.cpp"], files, print);
  return clang([...LINK_FLAGS, "program.o"], { "program.o": object }, print);
}

onConnect<ToCompiler, FromCompiler>(async (request, send) => {
  const decoder = new TextDecoder();
  let output = "";
  try {
    const file = await make(request, (bytes) => {
      if (bytes) output += decoder.decode(bytes, { stream: true });
    });
    send({ kind: "made", file: new Blob([file as Uint8Array<ArrayBuffer>]) });
  } catch (error) {
    const hasExited = error instanceof Error && "files" in error;
    send(hasExited ? { kind: "refused", output } : { kind: "broken", output: String(error) });
  }
});
