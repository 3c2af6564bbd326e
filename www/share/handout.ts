/** The Handout job of Share: worksheets for print. */

import { html } from "lit-html";
import { loadJudge } from "#judge";
import { WorksheetJob } from "../../pkg/judge.js";
import { guard, guarded } from "../api/traps.js";
import type { Session } from "../element/session.js";
import { isSiteChanged } from "../element/site-changed.js";
import { Choices } from "./fields.js";
import { HandoutFile, type PageKind } from "./handout-pages.js";
import { saveButton, type Task } from "./task.js";

const QUESTIONS = { fill: "Fill the table", forward: "Find where a forward table fails" };

interface State extends Record<"question" | "sheets" | "rows" | "cols" | "seed", string> {
  walls: boolean;
}

const initial = (): State => ({ question: "fill", sheets: "30", rows: "3", cols: "4", seed: "1", walls: false });

export function handoutPanel(session: Session): unknown {
  const choices = new Choices(session, initial);
  const { question, sheets, rows, cols, walls } = choices.state;
  const seed = choices.state.seed.trim();
  const order = { attributes: session.view.attributes, isForward: question === "forward" };

  const single = (task: Task): Promise<File> => {
    const file = new HandoutFile("Dungeon Game worksheet", [".sheet", ".answers"]);
    const input = session.core.boardInput();
    return write(task, () => WorksheetJob.single(order, input), file, "dungeon-worksheet");
  };
  const classSet = (noun: string, kind: PageKind) => (task: Task) => {
    const start = (): WorksheetJob => WorksheetJob.classSet(order, sheets, rows, cols, seed, walls);
    return write(
      task,
      start,
      new HandoutFile(`Dungeon Game ${noun}`, [kind], seed),
      `dungeon-${question}-${seed}-${noun}`,
    );
  };
  return html`<div class="section">
      ${choices.menu("The sheet asks", "question", QUESTIONS)}
      <p class="quiet">Open the saved file in a browser, and print it. Each sheet is one page.</p>
    </div>
    <div class="section">
      <div class="row">
        <p class="grow"><b>This dungeon</b> <span class="quiet">with its key on the second page</span></p>
        ${saveButton(session, "Worksheet", single)}
      </div>
    </div>
    <div class="section">
      <p><b>A class set</b> <span class="quiet">has a different dungeon on each sheet, under the rules that are switched on. The same choices give the same sheets.</span></p>
      <div class="choices">
        ${choices.number("Sheets", "sheets")} ${choices.number("Rows", "rows")} ${choices.number("Columns", "cols")}
        ${choices.number("Seed", "seed")}
      </div>
      <div class="row">
        <span class="grow">${choices.checkbox("With walls", "walls")}</span>
        <span class="row">
          ${saveButton(session, "Save the sheets", classSet("sheets", ".sheet"))}
          ${saveButton(session, "Save the keys", classSet("keys", ".answers"))}
        </span>
      </div>
    </div>`;
}

function downloadFailed(error: unknown): never {
  if (isSiteChanged(error)) throw error;
  throw new Error("The part that makes worksheets could not be downloaded. Check your connection, and try again.");
}

async function write(task: Task, start: () => WorksheetJob, file: HandoutFile, name: string): Promise<File> {
  await loadJudge().catch(downloadFailed);
  const job = guarded(guard(start));
  try {
    while (file.sheets < job.count()) {
      await task.report(file.sheets / job.count());
      const sheet = job.advance();
      if (sheet) file.add(sheet);
    }
    return new File([file.toBlob()], `${name}.html`, { type: "text/html" });
  } finally {
    job.free();
  }
}
