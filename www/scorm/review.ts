import { html } from "lit-html";
import { notice } from "../element/panels/widgets.js";
import type { Session } from "../element/session.js";
import { homeworkPanel } from "./homework.js";
import type { Lms } from "./lms.js";
import { summarise } from "./suspend.js";

/** A launch that is not for credit. It shows the record and the mark that the system holds, whatever is done now. */
export function review(lms: Lms, progress: string): Record<"banner" | "top", (session: Session) => unknown> {
  const { homework } = summarise(progress);
  const mark = lms.mark();
  const summary =
    mark === undefined ? "Your course has no mark" : html`Your mark in the course: <b>${Math.round(mark)}%</b>`;
  return {
    banner: () => notice("The course opened this for review. Nothing that you do now changes your mark."),
    top: (session) => homework && homeworkPanel(session, { tasks: homework.tasks, summary }),
  };
}
