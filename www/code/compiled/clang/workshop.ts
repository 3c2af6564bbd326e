/** Tries edited copies of C++. A compile takes seconds, so many copies go into one program, each in a namespace. */

import { forClang, type Repair, type Screening } from "../../../../pkg/judge.js";
import { guard } from "../../../api/traps.js";
import { nextTurn } from "../../../element/next-turn.js";
import { CannotRun, type Program, type RepairJob, type Workshop } from "../../adapter.js";
import { searchRepair } from "../../examine.js";
import { callOf, includesFor, missingClass } from "../cpp/learner.js";
import { compileProgram } from "./check.js";
import { CompileError, compile } from "./compiler.js";
import { CompiledProgram } from "./program.js";
import { programOf } from "./toolchain.js";

/** Only small inputs are tried on most copies, so compiling matters more than running. */
const FLAGS = ["-O0", "-ferror-limit=0", "-fno-caret-diagnostics", "-fno-spell-checking"];
const INCLUDE = /^[ \t]*#\s*(include|pragma)\b.*/gm;

class ClangWorkshop implements Workshop {
  /** Where each text is, or `undefined` if it does not compile. */
  readonly #copies = new Map<string, { program: CompiledProgram; index: number } | undefined>();
  readonly #programs: CompiledProgram[] = [];

  constructor(
    private readonly job: RepairJob,
    private readonly runtimes: URL,
  ) {}

  async screen(texts: string[], screening: Screening): Promise<number[]> {
    await this.#compile(texts.filter((text) => !this.#copies.has(text)));
    const counts = [];
    for (const text of texts) {
      const copy = this.#copies.get(text);
      counts.push(copy ? await copy.program.screen(copy.index, screening) : 0);
    }
    return counts;
  }

  async #partOf(texts: string[]): Promise<string> {
    const { source, signature } = this.job;
    const headers = source.match(/^[ \t]*#\s*include\s*<.*/gm) ?? [];
    const lines = [...headers, ...includesFor(source)];
    for (const [index, text] of texts.entries()) {
      if (index % 50 === 0) await nextTurn();
      const code = guard(() => forClang(text)).replace(INCLUDE, "");
      const call = `double dgCall(dg::Input& dgInput) { return ${callOf(signature)}; }`;
      lines.push(`#line 1 "copy-${index}"`, `namespace dgCopy${index} { ${missingClass(code)}`, code, `${call} }`);
    }
    return lines.join("\n");
  }

  /** Clang names the copies that it refuses, and the rest are compiled again. */
  async #compile(texts: string[]): Promise<void> {
    for (const text of texts) this.#copies.set(text, undefined);
    if (texts.length === 0 || this.job.isOver()) return;
    const functions = texts.map((_, index) => `dgCopy${index}::dgCall`);
    try {
      const source = programOf(await this.#partOf(texts), functions);
      const program = new CompiledProgram(await compile(source, FLAGS, this.job, this.runtimes), [], this.job.signal);
      this.#programs.push(program);
      for (const [index, text] of texts.entries()) this.#copies.set(text, { program, index });
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      const errors = error.output.matchAll(/^copy-(\d+):[\d:]+ (?:error|note: in instantiation)/gm);
      const refused = new Set([...errors].map(([, index]) => Number(index)));
      if (refused.size > 0) return this.#compile(texts.filter((_, index) => !refused.has(index)));
      // Together their global arrays may be too large.
      if (texts.length === 1) return;
      await this.#compile(texts.slice(0, texts.length / 2));
      await this.#compile(texts.slice(texts.length / 2));
    }
  }

  async open(source: string): Promise<Program> {
    const program = await compileProgram(source, this.job, this.runtimes).catch((error: unknown) => {
      throw error instanceof CompileError ? new CannotRun(error.output) : error;
    });
    this.#programs.push(program);
    return program;
  }

  close(): void {
    for (const program of this.#programs) program.close();
  }
}

export async function repairInPage(job: RepairJob, runtimes: URL): Promise<Repair | undefined> {
  const workshop = new ClangWorkshop({ ...job, progress: () => {} }, runtimes);
  try {
    return await searchRepair(job, workshop);
  } finally {
    workshop.close();
  }
}
