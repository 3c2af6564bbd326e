import type { Language } from "../../../pkg/judge.js";
import type { Session } from "../../element/session.js";
import { isSiteChanged, SITE_CHANGED } from "../../element/site-changed.js";
import type { Job } from "../adapter.js";
import { chosenProblem, showOnBoard, sourceOnBoard, type Verdict } from "../check.js";
import { judged, played, type Result, type RunOptions } from "./results.js";
import { Search } from "./search.js";
import type { Source } from "./source.js";
import type { Study } from "./study.js";

export interface Running {
  /** The code and the options, for telling one check from another. */
  subject: string;
  problem: string;
  stop: AbortController;
  text: string;
  share?: number;
  question?: { text: string; yes: string; answer(agreed: boolean): void };
}

/** A verdict, and what it is about. */
export interface Finished {
  verdict: Verdict;
  options: RunOptions;
  source: string;
  problem: string;
  place: string;
  /** The revision of the grid. */
  revision: number;
}

const NOT_DOWNLOADED = "The checker could not be downloaded. Check your connection, then press Run again.";

/** The verdict when the page itself has failed. */
function failureVerdict(error: unknown, language: Language): Verdict {
  let message = error instanceof TypeError ? NOT_DOWNLOADED : `${error}`;
  if (isSiteChanged(error)) message = SITE_CHANGED;
  return { verdict: "error", language, message, isUnchecked: true };
}

/** The tab's check in progress, and its last verdict. */
export class Runs {
  running?: Running;
  last?: Finished;
  /** The last repair that was applied, for undoing it. */
  applied?: { before: string; after: string };
  #search?: Search;
  /** The judge of the last verdict, or the last play. */
  #judge?: Result["result"];
  #isShown = true;

  constructor(
    private readonly session: Session,
    private readonly source: Source,
    private readonly study: Study,
  ) {}

  /** The search for a repair of the code in the editor. */
  get search(): Search | undefined {
    return this.last && !this.running && this.change !== "code" ? this.#search : undefined;
  }

  /** A check and a verdict belong to their problem, and a search belongs to its code. */
  dropOutdated(): void {
    const problem = chosenProblem(this.session);
    if (this.running && this.running.problem !== problem) this.#abort();
    if (this.last?.problem !== problem) this.last = undefined;
    if (!this.search) this.#search?.stop();
  }

  /** What has changed since the last verdict, if anything has. */
  get change(): "code" | "grid" | undefined {
    const { last, source, session } = this;
    if (last?.source !== source.text || last.place !== source.place) return last && "code";
    return last.revision === session.view.revision ? undefined : "grid";
  }

  /** Whether the run on the board is of the code in the editor. */
  get isOnBoard(): boolean {
    return this.session.state(sourceOnBoard).source === this.source.text;
  }

  #abort(): void {
    this.running?.question?.answer(false);
    this.running?.stop.abort();
    this.running = undefined;
    this.#search?.stop();
  }

  stop(): void {
    this.#abort();
    this.session.render();
  }

  forget(): void {
    this.last = undefined;
    this.stop();
  }

  /** Says whether it came to a verdict. */
  async run(options: RunOptions = {}): Promise<boolean> {
    const { session, running: earlier } = this;
    const { text: source, language, place, history } = this.source;
    const subject = JSON.stringify([source, place, options, this.source.field("input")]);
    // A second press must not stop the same check, which would cost Python its warm start.
    if (earlier?.subject === subject) return false;
    const problem = chosenProblem(session);
    const about = { options, source, problem, place, revision: session.view.revision };
    history.keep(source);
    this.stop();
    const running: Running = { subject, problem, stop: new AbortController(), text: "Starting…" };
    this.running = running;
    session.render();
    // The search has Python or Clang, which take seconds to start again.
    await this.#search?.ended;
    const order = { source, language, output: options.output, ...this.#reporting(running) };
    const work =
      problem === "any"
        ? played(session, order, this.source.field("input"), this.source.field("expected"))
        : judged(session, order, options);
    const { verdict, result } = await work.catch((error): Result => ({ verdict: failureVerdict(error, language) }));
    if (this.running !== running) {
      result?.free();
      return false;
    }
    // The runner stays on screen if the line that was pasted from it is refused.
    if (options.output !== undefined && verdict.verdict === "error" && !verdict.input && !verdict.isPlayed)
      verdict.runner ??= this.last?.verdict.runner;
    if (problem !== "any" && !options.input && !verdict.runner && !verdict.isUnchecked)
      history.keep(source, verdict.verdict);
    return this.#finish({ ...about, verdict }, result);
  }

  /** Shows that a part of the page, which a check needs, could not be loaded. */
  showFailure(error: unknown): void {
    const { text: source, language, place } = this.source;
    const { revision } = this.session.view;
    this.stop();
    this.#finish({
      options: {},
      source,
      problem: chosenProblem(this.session),
      place,
      revision,
      verdict: failureVerdict(error, language),
    });
  }

  #reporting(running: Running): Pick<Job, "signal" | "confirm" | "progress"> {
    const update = (change: Partial<Running>): void => {
      Object.assign(running, change);
      this.session.render();
    };
    const confirm = (text: string, yes: string): Promise<boolean> =>
      new Promise<boolean>((answer) => update({ question: { text, yes, answer } })).finally(() =>
        update({ question: undefined }),
      );
    return {
      signal: running.stop.signal,
      confirm,
      progress: (text: string, share?: number) => update({ text, share }),
    };
  }

  #finish(finished: Finished, judge?: Result["result"]): true {
    const earlier = this.#judge;
    Promise.resolve(this.#search?.ended).then(() => earlier?.free());
    this.#judge = judge;
    this.#isShown = false;
    this.#search = undefined;
    this.last = finished;
    this.running = undefined;
    this.showIfOpen();
    if (judge && "canRepair" in judge && judge.canRepair() && this.change !== "code") {
      const order = {
        judge,
        source: finished.source,
        language: finished.verdict.language,
        output: finished.options.output,
      };
      this.#search = new Search(this.session, order, this.study.isCold ? "nothing" : "line");
    }
    this.session.render();
    return true;
  }

  /** A verdict takes the board only on its own tab, and only if the code and the grid are still the same. */
  showIfOpen(): void {
    const { session, last } = this;
    if (this.#isShown || !this.#judge || !last || session.view.mode !== "check") return;
    this.#isShown = true;
    if (this.change) return;
    showOnBoard(session, this.#judge, last.source);
    last.revision = session.view.revision;
    session.render();
  }
}
