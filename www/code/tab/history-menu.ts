/** The History button, and its list. */

import { html, nothing } from "lit-html";
import { closeMenu, menu } from "../../element/panels/widgets.js";
import { LANGUAGES } from "../languages.js";
import { bringBack } from "./actions.js";
import { type Entry, VERDICT_TITLES } from "./history.js";
import type { Tab } from "./state.js";

export function historyMenu(tab: Tab): unknown {
  return menu(tab.session, "history", "History", () => list(tab));
}

function list(tab: Tab): unknown {
  const { source } = tab;
  const { entries } = source.history;
  const language = LANGUAGES[source.language].title;
  if (entries.length === 0)
    return html`<p class="quiet">No ${language} code yet. Each text that you run or replace is kept here.</p>`;
  const recent = entries.filter((entry) => !source.isBeforeAttempt(entry));
  const earlier = entries.filter((entry) => source.isBeforeAttempt(entry));
  return html`${group(tab, `Your ${language} code. Press one to bring it back.`, recent)}
  ${group(tab, "From before Solve it cold. Bringing one back ends the attempt.", earlier)}`;
}

function group(tab: Tab, title: string, entries: Entry[]): unknown {
  if (entries.length === 0) return nothing;
  return html`<p class="quiet">${title}</p>
    <ul>${entries.map((entry, index) => item(tab, entry, entries[index + 1]))}</ul>`;
}

function item(tab: Tab, entry: Entry, older?: Entry): unknown {
  const { session, source } = tab;
  const { text, time, run } = entry;
  const open = (): void => {
    closeMenu(session);
    bringBack(tab, entry);
  };
  const remove = (): void => {
    session.root.querySelector<HTMLElement>(".history > button")?.focus();
    source.removeFromHistory(text);
    session.render();
  };
  const lines = text.trimEnd().split("\n").length;
  const size = `${lines.toLocaleString("en")} ${lines === 1 ? "line" : "lines"}`;
  return html`<li>
    <button class="item" data-verdict=${run?.verdict ?? nothing} @click=${open}>
      <b>${run ? VERDICT_TITLES[run.verdict] : "No verdict"}</b>
      <span>${text === source.text ? "In the editor" : size}</span>
      <time datetime=${new Date(time).toISOString()}>${timeInWords(time)}</time>
      ${source.isBeforeAttempt(entry) ? nothing : firstChange(text, older?.text ?? "")}
    </button>
    ${source.failure === "full" ? html`<button class="link" @click=${remove}>Delete</button>` : nothing}
  </li>`;
}

function timeInWords(time: number): string {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString([], { dateStyle: isToday ? undefined : "medium", timeStyle: "short" });
}

/** Versions of one solution look alike, so each shows the first line that the version before it lacks. */
function firstChange(text: string, older: string): unknown {
  const known = new Set(older.split("\n").map((line) => line.trim()));
  const lines = text.split("\n").map((line) => line.trim());
  const changed = lines.findIndex((line) => line && !known.has(line));
  const index = changed >= 0 ? changed : lines.findIndex(Boolean);
  return html`<code><small>${index + 1}</small> ${lines[index]?.slice(0, 120)}</code>`;
}
