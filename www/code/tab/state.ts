import { savedWorkOf } from "../../element/saved-work.js";
import type { Session } from "../../element/session.js";
import { Runs } from "./runs.js";
import { Source } from "./source.js";
import { Study } from "./study.js";

/** What My code remembers for one element. */
export interface Tab {
  session: Session;
  source: Source;
  runs: Runs;
  study: Study;
}

const held = (): { tab?: Tab } => ({});

function createTab(session: Session): Tab {
  const saved = savedWorkOf(session);
  const study = new Study(session, saved);
  const source = new Source(session, saved, study);
  const tab = { session, source, runs: new Runs(session, source, study), study };
  session.ended.addEventListener("abort", () => tab.runs.stop());
  return tab;
}

export function tabOf(session: Session): Tab {
  const state = session.state(held);
  state.tab ??= createTab(session);
  return state.tab;
}
