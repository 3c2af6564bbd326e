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
  const source = new Source(session);
  const tab = { session, source, runs: new Runs(session, source), study: new Study(session) };
  // The code may have been edited in another browser tab.
  addEventListener("storage", () => session.render(), { signal: session.ended });
  session.ended.addEventListener("abort", () => tab.runs.stop());
  return tab;
}

export function tabOf(session: Session): Tab {
  const state = session.state(held);
  state.tab ??= createTab(session);
  return state.tab;
}
