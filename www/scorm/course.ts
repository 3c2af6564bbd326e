import { html, nothing } from "lit-html";
import type { DungeonGame, Score } from "../element/index.js";
import { notice } from "../element/panels/widgets.js";
import type { Session } from "../element/session.js";
import type { Store } from "../element/storage.js";
import { attributesOf } from "../pages/address.js";
import type { Lms, Values } from "./lms.js";
import { newHomework, PROGRESS_ROOM, pack, SAVED, unpack } from "./suspend.js";

/** Many systems block the page while they commit, so changes other than scores are collected for this long. */
const DELAY = 500;

/** One learner's record in the LMS: resumes the element from it, and keeps it up to date. */
export class Course implements Store {
  readonly room = PROGRESS_ROOM;
  /** While the record is `unreadable`, neither it nor its score is replaced until the learner asks for that. */
  #state: "reporting" | "reviewing" | "unreadable" | "failing" | "finished" = "reporting";
  /** The mark of a course that is complete. Later work may raise it, but never lowers it. */
  #finalMark = 0;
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
    // Students with no id would all get the same dungeons. The record keeps the seed, so a random one will do.
    const student = lms.get("cmi.core.student_id") || String(Math.random());
    const place = saved === "" ? newHomework(student) : unpack(saved ?? "");
    if (place) {
      element.mode = null;
      for (const [name, text] of place.attributes) element.setAttribute(name, text);
      this.#progress = place.progress;
      this.#lock(place.hasHomeworkLeft);
    } else {
      this.#state = "unreadable";
    }
    if (!lms.isForCredit) this.#state = "reviewing";
    if (this.#isComplete()) this.#finalMark = Number(lms.get("cmi.core.score.raw")) || 0;
    // Set now, since a browser that is killed sends no `pagehide`.
    const begun: Values = this.#isComplete() ? {} : { "cmi.core.lesson_status": "incomplete" };
    if (!lms.send({ "cmi.core.exit": "suspend", ...begun }) && this.#state === "reporting") this.#state = "failing";

    new MutationObserver(() => this.#saveSoon()).observe(element, { attributeFilter: SAVED });
    element.addEventListener("score", (event) => {
      this.#score = (event as CustomEvent<Score>).detail;
      if (this.#score.complete) this.#lock(false);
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

  /** Whether the system holds the latest mark. */
  get isSaved(): boolean {
    return this.#state === "reporting";
  }

  banner(session: Session): unknown {
    this.#session = session;
    const save = (): void => {
      this.#state = "reporting";
      this.#save();
    };
    switch (this.#state) {
      case "unreadable":
        return notice(
          "Your saved progress cannot be read; it may be from a later version. It is being kept, so nothing you do now is reported.",
          html`<button @click=${save}>Replace it</button>`,
        );
      case "reviewing":
        return notice("The course opened this for review. Nothing that you do now changes your mark.");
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

  /** Hides everything that could solve or replace a homework dungeon. */
  #lock(isLocked: boolean): void {
    this.element.readonly = isLocked;
    this.element.show = isLocked ? "board" : null;
  }

  /** Whether the status must be left as it is. If the system fails to give it, it may be “passed”. */
  #isComplete(): boolean {
    return [undefined, "completed", "passed", "failed"].includes(this.lms.get("cmi.core.lesson_status"));
  }

  /** The mark, and the status if it rises. */
  #results(): Values {
    if (!this.#score) return {};
    const { percent, complete } = this.#score;
    const values: Values = {};
    if (percent >= this.#finalMark) {
      values["cmi.core.score.min"] = "0";
      values["cmi.core.score.max"] = "100";
      values["cmi.core.score.raw"] = String(percent);
    }
    if (complete && !this.#isComplete()) values["cmi.core.lesson_status"] = "completed";
    if (complete) this.#finalMark = Math.max(this.#finalMark, percent);
    return values;
  }

  #saveSoon(): void {
    this.#timer ??= setTimeout(() => this.#save(), DELAY);
  }

  #save(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#state !== "reporting" && this.#state !== "failing") return;
    const attributes = attributesOf(this.element).filter(([name]) => SAVED.includes(name));
    const { text, dropsGrid } = pack({ attributes, progress: this.#progress });
    this.#state = this.lms.send({ "cmi.suspend_data": text, ...this.#results() }) ? "reporting" : "failing";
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
