import { html, render } from "lit-html";
import { type View, Visualizer } from "../../pkg/dungeon-game.js";
import { guard, guarded, isLost } from "../api/traps.js";
import { type Panel, TOOLBARS } from "./attributes.js";
import { keepingFocus } from "./focus.js";
import type { Hosting } from "./hosting.js";
import { mayGoOnDrawing } from "./input/walls.js";
import { keepNewMarks } from "./marks.js";
import { SavedProgress } from "./progress.js";
import { Screen } from "./screen.js";

export type Action = (core: Visualizer) => unknown;
type Source = "show" | "theme" | "settings" | "grid" | "step" | "where";

/** Milliseconds of solving in one task. */
export const SLICE = 10;
/** Milliseconds between repaints during long work. One after each slice would double the wait. */
const PROGRESS_EVERY = 100;

/** A running visualizer: the core, its unfinished work, and the DOM that shows it. */
export class Session {
  readonly core = guarded(new Visualizer());
  readonly screen: Screen;
  readonly progress: SavedProgress;
  view: View;
  panels: ReadonlySet<string> = new Set();
  /** The popup that is open. */
  menu?: string;
  notice?: { text: string; isError: boolean };
  /** Whether a click or a drag on the board draws walls. */
  drawsWalls = false;

  readonly #refusals = new Map<Source, string>();
  readonly #panelStates = new Map<unknown, unknown>();
  readonly #slices = new MessageChannel();
  #shownNotice?: object;
  #workIsByUser = false;
  #sliceDue = false;
  #shownAt = 0;
  #waiting: (() => void)[] = [];
  readonly #lifetime = new AbortController();
  /** Aborted when the session is freed. */
  readonly ended = this.#lifetime.signal;
  #rendering = false;

  constructor(
    readonly root: ShadowRoot,
    private readonly template: (session: Session) => unknown,
    readonly hosting: Hosting | undefined,
    private readonly report: (before: View, byUser: boolean) => void,
  ) {
    this.progress = new SavedProgress(this.core, root.host, hosting?.progress);
    this.view = this.core.view();
    this.screen = new Screen(this);
  }

  /** Whether it has been freed, or has lost its core to a trap. */
  get isOver(): boolean {
    return this.ended.aborted || isLost(this.core);
  }

  shows(panel: Panel): boolean {
    return this.panels.has(panel) && !(this.isPresenting && TOOLBARS.includes(panel));
  }

  get isPresenting(): boolean {
    return this.root.host.hasAttribute("present");
  }

  get canEdit(): boolean {
    return !this.root.host.hasAttribute("readonly");
  }

  /** What a panel remembers between renders, made by `create` on first use. */
  state<T>(create: () => T): T {
    if (!this.#panelStates.has(create)) this.#panelStates.set(create, create());
    return this.#panelStates.get(create) as T;
  }

  /** Does what the user asks. A refusal becomes a notice. Says whether it went through. */
  act(action: Action): boolean {
    if (this.isOver) return false;
    if (this.#rendering) {
      // A field that a render removes fires `change` and `blur` in the middle of that render.
      queueMicrotask(() => this.act(action));
      return false;
    }
    if (this.notice?.isError) this.notice = undefined;
    this.progress.read();
    const since = performance.now();
    const refusal = attempt(() => action(this.core));
    if (refusal) this.notify(refusal, true);
    this.#update(true, since);
    return !refusal;
  }

  /** Does what the host asks. */
  change(action: Action): void {
    action(this.core);
    this.#update(false);
  }

  /** Takes the attributes that have changed. Each refusal stays until its attribute is corrected. */
  configure(changes: Record<Source, Action | false>): void {
    const since = performance.now();
    for (const [source, action] of Object.entries(changes) as [Source, Action | false][]) {
      const refusal = action && attempt(() => action(this.core));
      if (refusal) this.#refusals.set(source, refusal);
      else if (action) this.clearRefusal(source);
    }
    this.#update(false, since);
  }

  get refusal(): string | undefined {
    return [...this.#refusals.values()].join(" ") || undefined;
  }

  refuses(source: Source): boolean {
    return this.#refusals.has(source);
  }

  clearRefusal(source: Source): boolean {
    return this.#refusals.delete(source);
  }

  notify(text: string, isError = false): void {
    this.notice = text ? { text, isError } : undefined;
  }

  /** Shows how work outside the core has ended. Success clears the error of an earlier try. */
  finish(error?: string): void {
    if (error || this.notice?.isError) this.notify(error ?? "", true);
    this.render();
  }

  /** The id of the problem on the board. */
  get problemId(): string {
    return new Map(this.view.attributes).get("problem") ?? "dungeon";
  }

  /** Opens a popup, or closes the one that is open. */
  open(menu?: string): void {
    // Only some browsers fire `change` for a field that is removed, so leave the field first.
    const field = this.root.querySelector(".popup input:focus");
    field?.closest(".menu")?.querySelector("button")?.focus({ preventScroll: true });
    this.menu = menu;
    this.render();
    // An action in the popup may make the toolbar wrap. The popup must not move under the pointer then.
    const popup = this.root.querySelector<HTMLElement>(".popup");
    if (popup) popup.style.top = `${popup.offsetTop}px`;
  }

  /** Resolves when progress, or a change, is next shown. */
  nextUpdate(): Promise<void> {
    return new Promise((done) => this.#waiting.push(done));
  }

  /** Resolves once the current work is done. */
  async solved(): Promise<void> {
    while (this.view.working !== undefined && !this.isOver) await this.nextUpdate();
    const reason = this.refusal ?? this.view.stopped;
    if (reason) throw new Error(reason);
  }

  /** Takes a new view of the core, and shows it. */
  refresh(byUser = false): void {
    if (this.isOver) return;
    const before = this.view;
    this.view = this.core.view();
    // A note is about one grid under one set of settings. It goes when they change, unless it came with the change.
    const changed = this.view.revision !== before.revision || `${this.view.attributes}` !== `${before.attributes}`;
    if (changed && this.notice === this.#shownNotice) this.notice = undefined;
    this.#shownNotice = this.notice;
    this.drawsWalls &&= mayGoOnDrawing(this, before);
    keepNewMarks(this, before);
    this.report(before, byUser);
    this.render();
  }

  render(): void {
    if (this.isOver) return;
    keepingFocus(this.root, () => {
      this.#rendering = true;
      try {
        render(html`<div class="frame">${this.template(this)}</div>`, this.root);
      } finally {
        this.#rendering = false;
      }
    });
    this.screen.request();
  }

  /** Starts on any work, in what is left of a slice that began at `since`, and shows the outcome. */
  #update(byUser: boolean, since = performance.now()): void {
    this.#workIsByUser = byUser || (this.#workIsByUser && this.view.working !== undefined);
    this.#work(since);
    this.#show(byUser);
  }

  /** Works until a slice after `since`. Says whether more is left, and if so schedules the next slice. */
  #work(since: number): boolean {
    let more = this.core.work();
    while (more && performance.now() < since + SLICE) more = this.core.work();
    if (more && !this.#sliceDue) {
      // A message, unlike a timer, is not held back by 4 ms.
      this.#sliceDue = true;
      this.#slices.port1.onmessage = () => {
        this.#sliceDue = false;
        if (this.isOver) return;
        const now = performance.now();
        if (!this.#work(now) || now > this.#shownAt + PROGRESS_EVERY) this.#show(this.#workIsByUser);
      };
      this.#slices.port2.postMessage(0);
    }
    return more;
  }

  #show(byUser: boolean): void {
    this.#shownAt = performance.now();
    if (byUser) this.progress.write();
    this.refresh(byUser);
    for (const done of this.#waiting.splice(0)) done();
  }

  free(): void {
    this.#lifetime.abort();
    this.#slices.port1.close();
    render(undefined, this.root);
    this.core.free();
    for (const done of this.#waiting.splice(0)) done();
  }
}

/** Runs something that the core may refuse, and gives the refusal. */
export function attempt(action: () => unknown): string | undefined {
  try {
    guard(action);
    return undefined;
  } catch (error) {
    // The core refuses with a plain Error. Any other kind is a bug, and must not look like bad input.
    if (!(error instanceof Error) || error.name !== "Error") throw error;
    return error.message;
  }
}
