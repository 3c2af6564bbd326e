/** The SCORM package's one page: the element on Practice, reporting to the course that launched it. */

import { init } from "../api/load.js";
import { type Hosting, hostings } from "../element/hosting.js";
import "../element/index.js";
import { notice } from "../element/panels/widgets.js";
import { browserStore, memoryStore } from "../element/storage.js";
import { Course } from "./course.js";
import { homeworkPanel, nextTask } from "./homework.js";
import { Lms } from "./lms.js";

const element = document.createElement("dungeon-game");
element.mode = "practice";

function host(): void {
  const lms = Lms.connect();
  const course = lms && new Course(lms, element);
  const banner: Hosting["banner"] = (session) =>
    course ? course.banner(session) : notice("No course is connected, so nothing is being reported.");
  // Learners may share a computer, so the browser keeps each one's work under their own id.
  const learner = lms?.get("cmi.core.student_id");
  const store = lms && ((name: string) => (learner ? browserStore(`${name}:learner:${learner}`) : memoryStore()));
  const top: Hosting["top"] = (session) => homeworkPanel(session, course?.isSaved ?? false);
  hostings.set(element, { isPage: true, hasTabs: true, progress: course, store, banner, top, afterExercise: nextTask });
}

// The core reads the saved record, so it loads first. If it cannot, the element says why.
init()
  .then(host, () => {})
  .finally(() => document.querySelector("main")?.append(element));
