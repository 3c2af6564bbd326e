/** The SCORM package's one page: the element on Practice, reporting to the course that launched it. */

import { init } from "../api/load.js";
import { type Hosting, hostings } from "../element/hosting.js";
import "../element/index.js";
import { notice } from "../element/panels/widgets.js";
import { memoryStore } from "../element/storage.js";
import { learnerStore } from "./copy.js";
import { Course, openRecord } from "./course.js";
import { nextTask } from "./homework.js";
import { Lms } from "./lms.js";
import { review } from "./review.js";
import { type Place, summarise } from "./suspend.js";

const element = document.createElement("dungeon-game");
element.mode = "practice";

/** Hides everything that could solve or replace a homework dungeon. */
function lock(isLocked: boolean): void {
  element.readonly = isLocked;
  element.show = isLocked ? "board" : null;
}

function resume({ attributes, progress }: Place): void {
  element.mode = null;
  for (const [name, text] of attributes) element.setAttribute(name, text);
  lock(summarise(progress).homework?.next !== undefined);
}

function forCredit(lms: Lms): Partial<Hosting> {
  const course = new Course(lms, element, openRecord(lms));
  resume(course.work);
  return { progress: course, banner: (session) => course.banner(session), top: (session) => course.top(session) };
}

function forReview(lms: Lms): Partial<Hosting> {
  const record = openRecord(lms);
  const progress = memoryStore();
  progress.write(record?.progress ?? "");
  if (record) resume(record);
  addEventListener("pagehide", () => lms.finish());
  return { progress, ...review(lms, record?.progress ?? "") };
}

function host(): void {
  const page = { isPage: true, panels: ["tabs" as const] };
  const lms = Lms.connect();
  if (!lms) {
    hostings.set(element, { ...page, banner: () => notice("No course is connected, so nothing is being reported.") });
    return;
  }
  const launch = lms.isForCredit ? forCredit(lms) : forReview(lms);
  const unlockIfDone = (): void => lock(summarise(launch.progress?.read() ?? "").homework?.next !== undefined);
  element.addEventListener("score", unlockIfDone);
  addEventListener("storage", unlockIfDone);
  const store: Hosting["store"] = (name) => learnerStore(lms.learner, name);
  hostings.set(element, { ...page, ...launch, store, afterExercise: nextTask });
}

// The core reads the saved record, so it loads first. If it cannot, the element says why.
init()
  .then(host, () => {})
  .finally(() => document.querySelector("main")?.append(element));
