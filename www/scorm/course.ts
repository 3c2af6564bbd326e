import { html, nothing } from "lit-html";
import type { DungeonGame } from "../element/index.js";
import { notice } from "../element/panels/widgets.js";
import type { Session } from "../element/session.js";
import type { Store } from "../element/storage.js";
import { attributesOf } from "../pages/address.js";
import { openAttemptStore } from "./copy.js";
import { homeworkPanel } from "./homework.js";
import type { Lms } from "./lms.js";
import { Report } from "./report.js";
import { newAttemptId, newHomework, type Place, PROGRESS_ROOM, pack, SAVED, unpack } from "./suspend.js";
import { Work } from "./work.js";

/** Many systems block the page while they commit, so changes other than scores are collected for this long. */
const DELAY = 500;

/** The record that the system holds, or a new one if it holds none. `undefined` if it cannot be read. */
export function openRecord(lms: Lms): Place | undefined {
  const saved = lms.get("cmi.suspend_data");
  if (saved !== "") return unpack(saved ?? "");
  const attempt = openAttemptStore(lms.learner).read() || newAttemptId();
  // Students with no id would all get the same dungeons. The record keeps the seed, so a random one will do.
  return newHomework(lms.learner || attempt, attempt);
}

/** A launch for credit: keeps the learner's record in the LMS up to date. */
export class Course implements Store {
  readonly room = PROGRESS_ROOM;
  readonly work: Work;
  /** While the record is `unreadable`, neither it nor its score is replaced until the learner asks for that. */
  #state: "reporting" | "unreadable" | "finished";
  readonly #report: Report;
  readonly #openAttempt: Store;
  /** The progress at the last save. */
  #sentProgress = "";
  /** The progress that the element last read or wrote. */
  #shownProgress = "";
  #dropsGrid = false;
  #timer?: number;
  #session?: Session;

  constructor(
    private readonly lms: Lms,
    private readonly element: DungeonGame,
    record: Place | undefined,
  ) {
    const blank: Place = { attempt: newAttemptId(), attributes: [["mode", "practice"]], progress: "" };
    this.work = new Work(record ?? blank, lms.mark() ?? 0, lms.learner);
    this.#report = new Report(lms, this.work.hasFailed);
    this.#openAttempt = openAttemptStore(lms.learner);
    this.#state = record ? "reporting" : "unreadable";
    // Sent now, since a browser that is killed sends no `pagehide`, and a second tab needs the attempt's id.
    if (record) this.#save();
    else this.#report.begin();

    new MutationObserver(() => this.#noteChange()).observe(element, { attributeFilter: SAVED });
    element.addEventListener("score", () => this.#save());
    document.addEventListener("visibilitychange", () => this.#timer && this.#save());
    addEventListener("storage", () => this.#catchUp());
    addEventListener("online", () => this.work.hasFailed && this.#save());
    addEventListener("pagehide", () => this.#finish());
  }

  read(): string | null {
    this.work.pull();
    return this.work.progress || null;
  }

  write(text: string): boolean {
    this.work.progress = text;
    this.#shownProgress = text;
    this.#noteChange();
    return true;
  }

  banner(session: Session): unknown {
    if (!this.#session) this.#shownProgress = this.work.progress;
    this.#session = session;
    const save = (): void => {
      this.#state = "reporting";
      this.#save();
    };
    if (this.#state === "unreadable") {
      return notice(
        "Your saved progress cannot be read; it may be from a later version. It is being kept, so nothing you do now is reported.",
        html`<button @click=${save}>Replace it</button>`,
      );
    }
    if (this.#state === "finished") {
      return notice("This visit has ended, so nothing more is reported. Open it again from your course.");
    }
    const cause = navigator.onLine
      ? "The course did not save your latest work."
      : "You are offline, so the course may not have your latest work.";
    return [
      notice(this.work.hasFailed && cause, html`<button @click=${save}>Try again</button>`),
      notice(this.#dropsGrid && "This dungeon is too large for the course to keep. Your score is still sent."),
      notice(
        !this.work.isKept && "This browser cannot keep a copy of your work. Use only one tab, or you may lose some.",
      ),
    ];
  }

  top(session: Session): unknown {
    const homework = session.core.homework();
    if (!homework) return nothing;
    const mark = Math.round(this.work.standing.mark);
    const summary = html`${homework.next ? "Mark so far" : "Your mark"}: <b>${mark}%</b>`;
    return homeworkPanel(session, { tasks: homework.tasks, summary, ending: !homework.next && this.#ending(mark) });
  }

  /** A system may accept a save that it has only queued, so this says that the mark was sent, and not that it arrived. */
  #ending(mark: number): unknown {
    const sendAgain = (): void => {
      this.lms.doubt();
      this.#save();
    };
    const isSent = this.#state === "reporting" && !this.work.hasFailed;
    return html`<p role="status">
        <b>You have finished, with a mark of ${mark}%.</b>
        ${isSent ? "It was sent to your course. Check that your grades there show it." : ""}
        More practice does not change it.
      </p>
      ${isSent ? html`<button @click=${sendAgain}>Send it again</button>` : nothing}`;
  }

  /** Shows what another tab has done. */
  #catchUp(): void {
    this.work.pull();
    if (this.work.progress === this.#shownProgress) return;
    this.#shownProgress = this.work.progress;
    this.#session?.act((core) => core.catchUp());
  }

  #noteChange(): void {
    if (this.#state !== "reporting") return;
    this.#keep();
    this.#timer ??= setTimeout(() => this.#save(), DELAY);
  }

  #keep(): void {
    if (this.#session) this.work.attributes = attributesOf(this.element).filter(([name]) => SAVED.includes(name));
    this.work.push();
  }

  #save(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#state !== "reporting") return;
    const { work } = this;
    this.#keep();
    const { text, dropsGrid } = pack(work);
    const { mark, complete } = work.standing;
    this.#sentProgress = work.progress;
    this.#dropsGrid = dropsGrid;
    work.hasFailed = !this.#report.send(text, mark, complete);
    work.push();
    this.#openAttempt.write(complete && !work.hasFailed ? "" : work.attempt);
    this.#session?.render();
  }

  #finish(): void {
    if (this.#state === "finished") return;
    const { work } = this;
    const { hasFailed } = work;
    work.pull();
    // Some systems store all of this tab's values when it ends, so they must include the work of the other tabs.
    if (this.#timer || hasFailed || work.progress !== this.#sentProgress) this.#save();
    if (hasFailed) {
      // A page that is closing gets no answer from the server, so the next visit sends everything again.
      work.hasFailed = true;
      work.push();
    }
    this.#openAttempt.write(work.hasFailed ? work.attempt : "");
    this.lms.finish();
    // The Back button may bring this page back as it is.
    this.#state = "finished";
    this.#session?.render();
  }
}
