import { type Hint, type Language, studyNotes } from "../../../pkg/judge.js";
import type { SavedWork } from "../../element/saved-work.js";
import type { Session } from "../../element/session.js";
import { parseSaved } from "../../element/storage.js";
import { chosenProblem } from "../check.js";

export const CLOCK_MINUTES = 40;
const CLOCK_MILLISECONDS = CLOCK_MINUTES * 60_000;

export const attemptName = (problem: string): string => `code:attempt-1${problem === "dungeon" ? "" : `:${problem}`}`;

type Texts = { [language in Language]?: string };

/** The hints that have been shown, and the items of the checklist that are ticked. */
interface Help {
  hints: number;
  ticked: string[];
}

/** An attempt to solve it cold, as `docs/formats.md` describes it. Times are in milliseconds since 1970. */
interface Attempt extends Help {
  begun: number;
  texts: Texts;
  /** How often a repair has been asked to tell more. */
  repairHints?: number;
  clockStarted?: number;
  clockStopped?: number;
}

const noHelp = (): Help => ({ hints: 0, ticked: [] });

export function isAttempt(value: unknown): value is Attempt {
  const { begun, texts, hints, ticked, repairHints = 0, clockStarted = 0, clockStopped = 0 } = Object(value);
  const hasTexts = texts instanceof Object && Object.values(texts).every((text) => typeof text === "string");
  return (
    hasTexts && Array.isArray(ticked) && [begun, hints, repairHints, clockStarted, clockStopped].every(Number.isFinite)
  );
}

/** Solving it cold: the attempt's code, its clock, the hints and the checklist. None of it is graded. */
export class Study {
  /** For each problem. Outside an attempt, the hints and the checklist last as long as the page. */
  readonly #helps = new Map<string, Help>();
  #tick?: number;

  constructor(
    private readonly session: Session,
    private readonly saved: SavedWork,
  ) {}

  /** A running clock that was saved with no attempt becomes one, with these texts. */
  adoptClock(texts: Texts): void {
    const clockStarted = Number(this.saved.read("code:clock"));
    if (!(Date.now() < clockStarted + CLOCK_MILLISECONDS) || this.saved.read(attemptName("dungeon"))) return;
    if (this.#save({ ...noHelp(), begun: clockStarted, clockStarted, texts }, "dungeon"))
      this.saved.write("code:clock", "");
  }

  get #problem(): string {
    return chosenProblem(this.session);
  }

  get #help(): Help {
    return this.#helps.get(this.#problem) ?? noHelp();
  }

  get allHints(): Hint[] {
    return this.#problem === "any" ? [] : studyNotes(this.#problem).hints;
  }

  /** Each problem has an attempt of its own, which waits while another problem is open. */
  get #attempt(): Attempt | undefined {
    const text = this.saved.read(attemptName(this.#problem));
    const attempt = text ? parseSaved(text) : undefined;
    return isAttempt(attempt) ? attempt : undefined;
  }

  #save(attempt: Attempt, problem = this.#problem): boolean {
    return this.saved.write(attemptName(problem), JSON.stringify(attempt));
  }

  #change(change: Partial<Attempt>): void {
    const attempt = this.#attempt;
    if (attempt) this.#save({ ...attempt, ...change });
    else this.#helps.set(this.#problem, { ...this.#help, ...change });
  }

  get isCold(): boolean {
    return this.#attempt !== undefined;
  }

  /** When the attempt began, or 0 if there is none. */
  get begun(): number {
    return this.#attempt?.begun ?? 0;
  }

  begin(): void {
    this.#helps.delete(this.#problem);
    this.#save({ ...noHelp(), begun: Date.now(), texts: {} });
  }

  end(): void {
    this.saved.write(attemptName(this.#problem), "");
  }

  get texts(): Texts {
    return this.#attempt?.texts ?? {};
  }

  write(language: Language, text: string): void {
    this.#change({ texts: { ...this.texts, [language]: text } });
  }

  get hints(): number {
    return (this.#attempt ?? this.#help).hints;
  }

  set hints(hints: number) {
    this.#change({ hints });
  }

  countRepairHint(): void {
    if (this.isCold) this.#change({ repairHints: (this.#attempt?.repairHints ?? 0) + 1 });
  }

  /** The hints of this attempt, of both kinds. */
  get hintsTaken(): number {
    return this.hints + (this.#attempt?.repairHints ?? 0);
  }

  get ticked(): string[] {
    return (this.#attempt ?? this.#help).ticked;
  }

  tick(item: string, isTicked: boolean): void {
    const others = this.ticked.filter((other) => other !== item);
    this.#change({ ticked: isTicked ? [...others, item] : others });
  }

  /** `undefined` while no clock is running. */
  get secondsLeft(): number | undefined {
    const { clockStarted, clockStopped } = this.#attempt ?? {};
    if (!clockStarted || clockStopped) return undefined;
    return Math.max(0, Math.ceil((clockStarted + CLOCK_MILLISECONDS - Date.now()) / 1000));
  }

  /** The minutes from the start of the clock to a pass. */
  get minutesTaken(): number | undefined {
    const { clockStarted, clockStopped } = this.#attempt ?? {};
    return clockStarted && clockStopped ? Math.max(1, Math.ceil((clockStopped - clockStarted) / 60_000)) : undefined;
  }

  startClock(): void {
    this.#change({ clockStarted: Date.now() });
  }

  stopClock(): void {
    if (this.secondsLeft === undefined) return;
    this.#change({ clockStopped: Date.now() });
    this.session.render();
  }

  /** Asks for another render in a second. */
  keepTicking(): void {
    this.#tick ??= setTimeout(() => {
      this.#tick = undefined;
      this.session.render();
    }, 1000);
  }
}
