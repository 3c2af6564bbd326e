import { Judge, type Outcome as Judged, type JudgeReply } from "../../pkg/dungeon-game.js";
import { loadText } from "../element/input/loading.js";
import type { Session } from "../element/session.js";
import type { CheckResult } from "./result.js";
import { type Outcome, Sandbox } from "./sandbox.js";

/** Milliseconds allowed for one grid. */
const LIMIT = 2000;

/** Checks a function, and opens a grid that it fails on in the session that is current by then. */
export async function check(
  session: () => Session | undefined,
  source: string,
  stop?: AbortSignal,
): Promise<CheckResult> {
  const sandbox = new Sandbox(LIMIT);
  const judge = new Judge({ language: "javascript" });
  stop?.addEventListener("abort", () => sandbox.close());
  try {
    const result = await examine(sandbox, judge, String(source));
    if (result.grid && result.verdict !== "timeout") await open(session(), result);
    return result;
  } finally {
    sandbox.close();
    judge.free();
  }
}

async function examine(sandbox: Sandbox, judge: Judge, source: string): Promise<CheckResult> {
  let outcome = await sandbox.start(source);
  if (outcome.timedOut)
    return { verdict: "timeout", message: "The code never finished loading. Is there a loop outside the function?" };
  if (outcome.error) return failure(outcome, source);
  for (let reply: JudgeReply | undefined; ; ) {
    const request = judge.advance(reply);
    if (request.kind === "done") return request.finding;
    reply = { outcomes: [] };
    for (const input of request.kind === "run" ? request.inputs : [request.input]) {
      outcome = await sandbox.call(input.slice(1, -1));
      if (outcome.error === "Stopped") return failure(outcome, source);
      reply.outcomes.push({ result: returned(outcome) });
      if (outcome.timedOut || outcome.error) break;
    }
  }
}

function returned({ timedOut, error, line, got }: Outcome): Judged["result"] {
  if (timedOut) return { kind: "timeout" };
  if (error) return { kind: "error", error: "other", message: error, line };
  return typeof got === "number" ? { kind: "value", value: got } : { kind: "other", type: "none", text: "no number" };
}

function failure({ error, line }: Outcome, source: string): CheckResult {
  const cause = String(error)
    .replace(/^Uncaught /, "")
    .slice(0, 300);
  if (!line) return { verdict: "error", message: `${cause}.` };
  const within = Math.min(line, source.split("\n").length);
  return { verdict: "error", message: `Line ${within}: ${cause}.`, line: within };
}

async function open(session: Session | undefined, { grid, mistake }: CheckResult): Promise<void> {
  if (!session) return;
  session.act((core) => {
    for (const name of ["potions", "slip", "cap", "moves", "start"]) core.choose(name);
    if (session.view.mode !== "check") core.choose("mode");
    core.choose("algorithm", mistake);
  });
  await loadText(session, JSON.stringify(grid));
}
