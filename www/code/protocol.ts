/** What the judge and the adapters say to each other. */

export type Language = "python" | "javascript" | "typescript" | "cpp" | "java";
export interface Signature {
  function: string;
  parameters: { name: string; type: "grid" | "int" }[];
  returns: "int" | "float";
}
export interface Reply {
  outcomes: Outcome[];
  events?: CodeEvent[];
  truncated?: boolean;
}
export interface Outcome {
  result: Returned;
  printed?: string;
}
export type Returned =
  | { kind: "value"; value: number }
  | { kind: "other"; type: string; text: string }
  | { kind: "error"; error: "index" | "recursion" | "overflow" | "memory" | "other"; message: string; line?: number }
  | { kind: "timeout" };
export type CodeEvent =
  | { kind: "call"; line: number; name: string; args: (number | string | null)[] }
  | { kind: "return"; line: number; value?: number | null }
  | {
      kind: "read" | "write";
      line: number;
      variable: string;
      indices: (number | string)[];
      value?: number | null;
      input?: boolean;
      outside?: boolean;
    };
export interface Finding {
  verdict: "pass" | "wrong" | "error" | "timeout";
  message: string;
  language: Language;
  grid?: number[][];
  expected?: number;
  got?: number | null;
  mistake?: string;
  line?: number;
  blame?: { row: number; col: number; line?: number; got: number | null; expected: number };
  printed?: string;

  input?: string;
  smallest?: string;
}
