import type { Score, Solution, View } from "../../pkg/dungeon-game.js";
import { type FlatGrid, flatten, type Grid } from "../api/flatten.js";
import { init, isLoaded } from "../api/load.js";
import { afterTrap, hasTrapped } from "../api/traps.js";
import type { CheckOptions, CheckResult, PlayOptions, PlayResult } from "../code/result.js";
import { app } from "./app.js";
import { ATTRIBUTES, checkTheme, defineProperties, type Properties, readPanels, writeAttribute } from "./attributes.js";
import { hostings } from "./hosting.js";
import { listen } from "./input/listen.js";
import { removeOpening, showFailure } from "./panels/failure.js";
import { Session } from "./session.js";
import { SETTINGS } from "./settings.js";
import { adoptStyles } from "./styles/adopt.js";
import css from "./styles/index.css";
import { withJudge } from "./with-judge.js";

export interface DungeonGameEvents {
  /** The step has changed, for any reason. */
  step: CustomEvent<{ step: number; stepCount: number; text: string }>;
  /** The user has changed the grid. */
  edit: CustomEvent<{ rows: number; cols: number }>;
  /** The last step has been reached. */
  finish: CustomEvent<{ step: number }>;
  /** An answer in practice has changed the score. */
  score: CustomEvent<Score>;
}

// A server has no HTMLElement, but may import this module.
const Base = (globalThis.HTMLElement ?? Object) as new () => HTMLElement & Properties;

const RESTARTED = "Something went wrong, so the Dungeon Game has restarted. Your grid is kept.";
const HALTED = "Something went wrong twice, so the Dungeon Game has stopped. Your grid is kept.";

/**
 * The visualizer. `docs/element.md` is its reference.
 *
 * @fires step, edit, finish, score - See `DungeonGameEvents`.
 * @csspart app, tabs, toolbar, board, card, explanation, code, answer, practice, controls, play, notice
 * @cssprop --dg-paper, --dg-card, --dg-ink, --dg-muted, --dg-accent, --dg-chosen, --dg-demon, --dg-orb,
 *   --dg-danger, --dg-gold, --dg-font, --dg-radius, --dg-board-height
 */
export class DungeonGame extends Base {
  static readonly observedAttributes: string[] = ATTRIBUTES;

  /** `index.html` has a shadow root already, with a still picture of the opening. */
  readonly #root = this.shadowRoot ?? this.attachShadow({ mode: "open" });
  #session?: Session;
  /** Aborted on removal, which drops every listener outside the element. */
  #connection?: AbortController;
  /** Attributes that have changed since the session last took them. */
  readonly #stale = new Set(ATTRIBUTES);
  /** Attributes that this element wrote last, and not the host. */
  readonly #reflected = new Set<string>();
  /** A grid that no attribute holds: one set as a property, or one kept while disconnected. */
  #heldGrid?: { grid: unknown };
  /** A copy of the grid, while it is too large for its attribute. After a trap the core cannot give it. */
  #largeGrid?: FlatGrid;
  /** Traps in this element since the user or the host last changed it. A second one would repeat for ever. */
  #traps = 0;
  /** The step in the last `step` event. */
  #emittedStep = 0;
  /** Set while the `grid` attribute lags an edit. */
  #gridTimer?: number;
  #playOnStart = false;
  #reflecting = false;
  /** How many of this element's changes to the score the host has heard of. */
  #toldScoreChanges = 0;

  constructor() {
    super();
    adoptStyles(this.#root, css);
  }

  /** The rows, with `null` for a wall; `null` until the element has loaded. Takes a grid or any text that `parse` reads. */
  get grid(): (number | null)[][] | null {
    return this.#current()?.core.grid() ?? null;
  }

  set grid(grid: Grid | string | null | undefined) {
    this.attributeChangedCallback("grid");
    if (typeof grid === "string" || grid === null || grid === undefined) writeAttribute(this, "grid", grid);
    else this.#heldGrid = { grid: flatten(grid) };
  }

  /** The number of steps taken, from 0 to `stepCount`. */
  get step(): number {
    return this.#current()?.view.step ?? Number(this.getAttribute("step"));
  }

  set step(step: number | null | undefined) {
    const whole = typeof step === "number" ? Math.max(0, Math.min(Math.trunc(step), 2 ** 31)) : step;
    writeAttribute(this, "step", whole?.toString());
  }

  get stepCount(): number {
    return this.#current()?.view.stepCount ?? 0;
  }

  /** As `solve` returns it; `null` while there is none, and in practice. */
  get solution(): Solution | null {
    const session = this.#current();
    // After a refusal the core still holds an earlier grid or earlier settings, whose answer would mislead.
    return !session || session.refuses("grid") || session.refuses("settings") ? null : session.core.solution();
  }

  /** Why the attributes were refused, if they were. */
  get error(): string | null {
    return this.#current()?.refusal ?? (this.#traps > 1 ? HALTED : null);
  }

  /** Resolves once the current grid is solved, and rejects if it cannot be. */
  get ready(): Promise<void> {
    return init().then(async () => {
      if (this.#traps > 1) throw new Error(HALTED);
      const session = this.#current();
      await session?.solved();
      if (session?.isOver && this.isConnected) await this.ready;
    });
  }

  play(): void {
    this.#playOnStart = !isLoaded();
    this.#current()?.change((core) => core.play());
  }

  pause(): void {
    this.#playOnStart = false;
    this.#current()?.change((core) => core.pause());
  }

  /** Tests a solution in isolation. A grid that it fails on is opened here. */
  async checkCode(source: string, options?: CheckOptions): Promise<CheckResult> {
    const [{ checkCode }] = await Promise.all([withJudge(import("../code/check.js")), init()]);
    return checkCode(() => this.#current(), String(source), options ?? {});
  }

  /** Runs any function on an input, in isolation, and plays its tables here. Nothing is judged. */
  async playCode(source: string, options: PlayOptions): Promise<PlayResult> {
    const [{ playCode }] = await Promise.all([withJudge(import("../code/play.js")), init()]);
    return playCode(() => this.#current(), String(source), options ?? {});
  }

  /** @internal */
  connectedCallback(): void {
    // Properties set before the element was defined would hide the real ones.
    for (const name of ATTRIBUTES.filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    // reveal.js would take a drag for a swipe, and Jupyter a key for a shortcut.
    this.toggleAttribute("data-prevent-swipe", true);
    this.setAttribute("data-lm-suppress-shortcuts", "true");
    this.#start();
  }

  /** @internal */
  disconnectedCallback(): void {
    // An element that is only being moved is back by then, and keeps its history.
    queueMicrotask(() => {
      if (!this.isConnected) this.#endSession();
    });
  }

  /** @internal */
  attributeChangedCallback(name: string): void {
    if (this.#reflecting) return;
    if (name === "grid") {
      clearTimeout(this.#gridTimer);
      this.#heldGrid = this.#gridTimer = undefined;
    }
    this.#stale.add(name);
    this.#reflected.delete(name);
    if (this.#traps > 1) this.#start();
    this.#traps = 0;
    // Attributes that are set together are checked together.
    if (this.#session) queueMicrotask(() => this.#session && this.#current());
    // Asked for now, the paint comes before any frame callback that the host asks for next.
    this.#session?.screen.request();
  }

  #start(): void {
    init().then(
      () => this.#connect(),
      (error: Error) => showFailure(this.#root, `The Dungeon Game cannot start. ${error.message}`, () => this.#start()),
    );
  }

  #connect(): void {
    if (!this.isConnected || this.#connection || this.#traps > 1) return;
    const connection = new AbortController();
    this.#connection = connection;
    afterTrap(() => this.#recover(), connection.signal);
    const session = this.#current();
    if (!session) return;
    session.screen.watch(connection.signal);
    listen(session, connection.signal);
  }

  /** Frees the session. The attributes and the held grid then have all that is needed to start another. */
  #endSession(): void {
    if (this.#gridTimer) this.#reflectGrid();
    if (this.#largeGrid && this.getAttribute("grid") === "too-large" && !this.#stale.has("grid")) {
      this.#heldGrid = { grid: this.#largeGrid };
    }
    this.#connection?.abort();
    this.#session?.free();
    this.#session = this.#connection = undefined;
    for (const name of ATTRIBUTES) this.#stale.add(name);
  }

  /** Starts again if a trap, here or in another element, has taken the session's core. */
  #recover(): void {
    if (!this.#session?.isOver) return;
    if (hasTrapped(this.#session.core)) this.#traps++;
    this.#endSession();
    if (this.#traps > 1) {
      showFailure(this.#root, HALTED, () => this.#startPlainly());
      return;
    }
    this.#connect();
    this.#session?.notify(RESTARTED, true);
    this.#session?.render();
  }

  /** Starts with the grid alone, in case a setting or the step is what traps. */
  #startPlainly(): void {
    for (const name of [...Object.keys(SETTINGS), "step", "where"]) this.removeAttribute(name);
    this.attributeChangedCallback("step");
  }

  /** The session, up to date with the attributes. */
  #current(): Session | undefined {
    this.#recover();
    if (!isLoaded() || this.#traps > 1) return undefined;
    if (!this.#session) removeOpening(this.#root);
    this.#session ??= new Session(this.#root, app, hostings.get(this), (before, byUser) =>
      this.#report(before, byUser),
    );
    if (this.#stale.size > 0) this.#takeAttributes(this.#session);
    return this.#session;
  }

  #takeAttributes(session: Session): void {
    const stale = new Set(this.#stale);
    this.#stale.clear();
    const held = this.#heldGrid;
    this.#heldGrid = undefined;
    const names = Object.keys(SETTINGS).filter((name) => this.hasAttribute(name));
    const texts = names.map((name) => this.getAttribute(name) ?? "");
    // What the host sets now wins over what was chosen here, and a new problem wins over all that came before.
    const earlier = names.filter((name) => !stale.has(name) && (stale.has("problem") || this.#reflected.has(name)));
    session.configure({
      show: () => {
        session.panels = readPanels(this, session.hosting?.panels);
      },
      theme: () => checkTheme(this),
      settings:
        Object.keys(SETTINGS).some((name) => stale.has(name)) && ((core) => core.reconfigure(names, texts, earlier)),
      grid:
        stale.has("grid") &&
        ((core) => {
          session.notify(core.open(held ? held.grid : this.getAttribute("grid")).join(" "));
          if (held) this.#reflectGrid();
        }),
      step: stale.has("step") && ((core) => core.seekText(this.getAttribute("step") ?? "0")),
      where: stale.has("where") && ((core) => core.openWhere(this.getAttribute("where"))),
    });
    const kept = new Map(session.view.attributes);
    const dropped = session.refuses("settings") ? [] : earlier.filter((name) => !kept.has(name));
    for (const name of dropped) this.#reflect(name, null);
    if (stale.has("problem")) session.hosting?.restoreInputs?.(session);
    // Each problem has an input of its own. An input that is only numbers cannot be read from the `grid` property.
    const isNewProblem = stale.has("problem") && !session.refuses("settings");
    const isInputBehind = this.hasAttribute("grid") ? !stale.has("grid") : session.view.problem !== undefined;
    if (isNewProblem && isInputBehind) this.#reflectGrid();
    if (this.#playOnStart || (stale.has("autoplay") && this.autoplay && !session.screen.prefersReducedMotion))
      this.play();
  }

  #reflect(name: string, text: string | null): void {
    if (this.getAttribute(name) === text || this.#stale.has(name)) return;
    this.#reflecting = true;
    writeAttribute(this, name, text);
    this.#reflecting = false;
    this.#reflected.add(name);
  }

  #reflectGrid(): void {
    clearTimeout(this.#gridTimer);
    this.#gridTimer = undefined;
    if (!this.#session || this.#session.isOver) return;
    const link = this.#session.core.link();
    this.#largeGrid = link === "too-large" ? this.#session.core.flatGrid() : undefined;
    this.#reflect("grid", link);
    this.#session.hosting?.keepLargeGrid?.(this.#largeGrid).then(() => this.#largeGrid && this.#session?.render());
    // The page says so if the grid has turned out too large for a link.
    queueMicrotask(() => this.#session?.render());
  }

  /** Brings the attributes in step with the session, and tells the host what changed. */
  #report(before: View, byUser: boolean): void {
    const session = this.#session;
    if (!session) return;
    const { view } = session;
    if (byUser) this.#traps = 0;
    const edited = byUser && view.revision !== before.revision;
    if (edited) {
      // Compressing a large grid would hold up the repaint.
      clearTimeout(this.#gridTimer);
      const isSameProblem = view.problem?.title === before.problem?.title;
      if (isSameProblem && view.rows * view.cols > 2500) this.#gridTimer = setTimeout(() => this.#reflectGrid(), 40);
      else this.#reflectGrid();
    }
    if (byUser && (edited || String(view.attributes) !== String(before.attributes))) {
      // What is on screen is now the user's own, and replaces whatever was refused.
      if (session.clearRefusal("grid")) this.#reflectGrid();
      session.clearRefusal("settings");
      session.clearRefusal("step");
      session.clearRefusal("where");
      const settings = new Map(view.attributes);
      for (const name of Object.keys(SETTINGS)) this.#reflect(name, settings.get(name) ?? null);
    }
    const { step, stepCount, rows, cols } = view;
    const moved = step !== before.step;
    if (moved) session.clearRefusal("step");
    if (!session.refuses("step") && (moved || this.hasAttribute("step"))) this.#reflect("step", String(step));
    if (!session.refuses("where")) this.#reflect("where", view.shownWhere ?? null);

    if (edited) this.#emit("edit", { rows, cols });
    // While a grid is being solved, its step has no text yet and may be past the end.
    if (step !== this.#emittedStep && view.working === undefined) {
      this.#emittedStep = step;
      this.#emit("step", { step, stepCount, text: view.panes[0]?.text ?? "" });
      if (step === stepCount && step > 0) this.#emit("finish", { step });
    }
    const { practice } = view;
    const isNewScore = practice && practice.scoreChanges > this.#toldScoreChanges;
    if (practice) this.#toldScoreChanges = practice.scoreChanges;
    if (isNewScore) this.#emit("score", practice.score);
  }

  #emit<Name extends keyof DungeonGameEvents>(name: Name, detail: DungeonGameEvents[Name]["detail"]): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }
}

defineProperties(DungeonGame.prototype);
