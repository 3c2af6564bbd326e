/** The part that every language's worker shares. */

import type { JudgeReply, Screening, Signature } from "../../../pkg/judge.js";
import type { Answer, Command, Loading } from "./messages.js";
import { onConnect } from "./worker.js";

export interface Interpreter {
  start(files: Record<string, Blob>): Promise<void>;
  load(source: string, signature: Signature, limit: number): Loading;
  run(input: string, fresh: boolean, limit: number): JudgeReply;
  record(source: string, input: string, limit: number): JudgeReply;
  /** How many inputs an edited copy of the loaded code gets right. */
  screen(text: string, screening: Screening): number;
}

/** An interpreter reports the learner's errors, and throws only when it has broken down itself. */
function attempt(call: () => JudgeReply): Extract<Answer, { kind: "reply" }> {
  try {
    return { kind: "reply", reply: call() };
  } catch (error) {
    const kind = error instanceof RangeError ? "recursion" : "other";
    const message = kind === "recursion" ? "The browser’s stack is full" : String(error);
    const result = { kind: "error", error: kind, message } as const;
    return { kind: "reply", reply: { outcomes: [{ result }] }, crashed: true };
  }
}

export function endsBatch({ outcomes }: JudgeReply): boolean {
  return outcomes.some(({ result }) => result.kind === "error" || result.kind === "timeout");
}

function screenEach(
  interpreter: Interpreter,
  texts: string[],
  screening: Screening,
  send: (answer: Answer) => void,
): void {
  try {
    for (const text of texts) send({ kind: "count", count: interpreter.screen(text, screening) });
  } catch {
    send({ kind: "count", count: 0, crashed: true });
  }
}

async function obey(interpreter: Interpreter, command: Command, send: (answer: Answer) => void): Promise<void> {
  switch (command.kind) {
    case "start":
      await interpreter.start(command.files);
      return send({ kind: "ready" });
    case "load":
      return send(interpreter.load(command.source, command.signature, command.limit));
    case "record":
      return send(attempt(() => interpreter.record(command.source, command.input, command.limit)));
    case "screen":
      return screenEach(interpreter, command.texts, command.screening, send);
    case "run":
      for (const input of command.inputs) {
        const answer = attempt(() => interpreter.run(input, command.fresh, command.limit));
        send(answer);
        if (endsBatch(answer.reply)) return;
      }
  }
}

export function serve(interpreter: Interpreter): void {
  onConnect<Command, Answer>((command, send) =>
    obey(interpreter, command, send).catch((error) => send({ kind: "refused", fault: { message: String(error) } })),
  );
}
