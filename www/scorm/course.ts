import { html, nothing } from "lit-html";
import type { DungeonGame, Score } from "../element/index.js";
import { notice } from "../element/panels/widgets.js";
import type { Session } from "../element/session.js";
import type { Store } from "../element/storage.js";
import { attributesOf } from "../pages/address.js";
import type { Lms } from "./lms.js";
import { PROGRESS_ROOM, pack, SAVED, unpack } from "./suspend.js";

/** Many systems block the page while they commit, so changes other than scores wait this long for company. */
const DELAY = 500;

/** One learner's record in the LMS: resumes the element from it, and keeps it up to date. */
export class Course implements Store {
  readonly room = PROGRESS_ROOM;
  /** `held`: the record cannot be read, so neither it nor its score is replaced until the learner says. */
  #state: "reporting" | "held" | "failing" | "finished" = "reporting";
  #progress = "";
  #score?: Score;
  #dropsGrid = false;
  #timer?: number;
  #session?: Session;

  constructor(
    private readonly lms: Lms,
    private readonly element: DungeonGame,
  ) {
    const saved = lms.get("cmi.suspend_data");
    const place = saved ? unpack(saved) : undefined;
    if (place) {
      element.mode = null;
      for (const [name, text] of place.attributes) element.setAttribute(name, text);
      this.#progress = place.progress;
    } else if (saved !== "") {
      this.#state = "held";
    }
    // Set now, since a browser that is killed sends no `pagehide`.
    lms.send({ "cmi.core.exit": "suspend", ...this.#status() });

    new MutationObserver(() => this.#saveSoon()).observe(element, { attributeFilter: SAVED });
    element.addEventListener("score", (event) => {
      this.#score = (event as CustomEvent<Score>).detail;
      this.#save();
    });
    document.addEventListener("visibilitychange", () => this.#timer && this.#save());
    addEventListener("pagehide", () => this.#finish());
  }

  read(): string | null {
    return this.#progress || null;
  }

  write(text: string): boolean {
    this.#progress = text;
    this.#saveSoon();
    return true;
  }

  banner(session: Session): unknown {
    this.#session = session;
    const save = (): void => {
      this.#state = "reporting";
      this.#save();
    };
    switch (this.#state) {
      case "held":
        return notice(
          "Your saved progress cannot be read; it may be from a later version. It is being kept, so nothing you do now is reported.",
          html`<button @click=${save}>Replace it</button>`,
        );
      case "failing":
        return notice("The course did not save your latest work.", html`<button @click=${save}>Try again</button>`);
      case "finished":
        return notice("This visit has ended, so nothing more is reported. Open it again from your course.");
      case "reporting":
        return this.#dropsGrid
          ? notice("This dungeon is too large for the course to keep. Your score is still saved.")
          : nothing;
    }
  }

  /** A status is only ever raised, and a system's own “passed” or “failed” is left to it. */
  #status(): Record<string, string> {
    const name = "cmi.core.lesson_status";
    const status = this.lms.get(name);
    if (status === undefined || ["completed", "passed", "failed"].includes(status)) return {};
    return { [name]: this.#score?.complete ? "completed" : "incomplete" };
  }

  #saveSoon(): void {
    this.#timer ??= setTimeout(() => this.#save(), DELAY);
  }

  #save(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#state === "held" || this.#state === "finished") return;
    const attributes = attributesOf(this.element).filter(([name]) => SAVED.includes(name));
    const { text, dropsGrid } = pack({ attributes, progress: this.#progress });
    const score = this.#score && {
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": String(this.#score.percent),
      ...this.#status(),
    };
    this.#state = this.lms.send({ "cmi.suspend_data": text, ...score }) ? "reporting" : "failing";
    this.#dropsGrid = dropsGrid;
    this.#session?.render();
  }

  #finish(): void {
    if (this.#state === "finished") return;
    if (this.#timer || this.#state === "failing") this.#save();
    this.lms.finish();
    // The Back button may bring this page back as it is.
    this.#state = "finished";
    this.#session?.render();
  }
}
