import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension, RangeSet, type RangeValue, Transaction } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  GutterMarker,
  gutterLineClass,
  keymap,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { html } from "lit-html";
import type { Language } from "../../../pkg/judge.js";
import type { Session } from "../../element/session.js";
import { adoptStyles } from "../../element/styles/adopt.js";
import css from "./codemirror.css";
import { EDITOR_LABEL, type EditorProps, type Fault } from "./editor.js";

const GRAMMARS: Record<Language, () => Promise<Extension>> = {
  python: async () => (await import("@codemirror/lang-python")).python(),
  javascript: async () => (await import("@codemirror/lang-javascript")).javascript(),
  typescript: async () => (await import("@codemirror/lang-javascript")).javascript({ typescript: true }),
  cpp: async () => (await import("@codemirror/lang-cpp")).cpp(),
  java: async () => (await import("@codemirror/lang-java")).java(),
};

const grammar = new Compartment();
const litLine = new Compartment();

/** New lines are indented as the code already is. */
const ownIndent = indentUnit.compute(["doc"], ({ doc }) => /^( {2,4}|\t)(?=[^\s*])/m.exec(`${doc}`)?.[1] ?? "  ");

/** A browser would wrap a line after the hyphen of `->` or `-inf`. */
const SIGNS = new MatchDecorator({ regexp: /-\S/g, decoration: Decoration.mark({ class: "unbroken" }) });
const unbrokenSigns = ViewPlugin.define(
  (view) => ({
    marks: SIGNS.createDeco(view),
    update(update) {
      this.marks = SIGNS.updateDeco(update, this.marks);
    },
  }),
  { decorations: ({ marks }) => marks },
);

class LitNumber extends GutterMarker {
  constructor(override readonly elementClass: string) {
    super();
  }
}

function lineMark(line: number, name: "lit" | "fault"): Extension {
  const onLine =
    <T extends RangeValue>(mark: T) =>
    ({ doc }: EditorState): RangeSet<T> =>
      RangeSet.of(line >= 1 && line <= doc.lines ? mark.range(doc.line(line).from) : []);
  return [
    EditorView.decorations.compute(["doc"], onLine(Decoration.line({ class: `${name}-line` }))),
    gutterLineClass.compute(["doc"], onLine(new LitNumber(`${name}-number`))),
  ];
}

function underline({ line, part }: Fault): Extension {
  return EditorView.decorations.compute(["doc"], ({ doc }) => {
    if (!part || line > doc.lines || part.to > doc.line(line).length || part.from >= part.to) return Decoration.none;
    const { from } = doc.line(line);
    return Decoration.set(Decoration.mark({ class: "fault-part" }).range(from + part.from, from + part.to));
  });
}

const lighting = ({ lit, faults }: EditorProps): Extension => [
  lit ? lineMark(lit, "lit") : [],
  faults.map((fault) => [lineMark(fault.line, "fault"), underline(fault)]),
];

/** Keeps one CodeMirror in step with its props. */
class Editor {
  readonly view: EditorView;
  /** The documents that are not open, each with its undo history. */
  readonly #closed = new Map<string, EditorState>();
  #props: EditorProps;
  /** The marked lines that the view has, as JSON. */
  #lit?: string;

  constructor(root: ShadowRoot, props: EditorProps) {
    this.#props = props;
    this.view = new EditorView({
      root,
      state: this.#newState(),
      dispatchTransactions: (transactions, view) => {
        view.update(transactions);
        if (transactions.some((it) => it.docChanged && !it.annotation(Transaction.remote)))
          this.#props.onChange(`${view.state.doc}`);
      },
    });
    this.#loadGrammar();
  }

  #newState(): EditorState {
    const extensions = [
      lineNumbers(),
      EditorView.lineWrapping,
      unbrokenSigns,
      history(),
      indentOnInput(),
      bracketMatching(),
      ownIndent,
      syntaxHighlighting(classHighlighter),
      // The tab has Ctrl+Enter for Run.
      keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({ "aria-label": EDITOR_LABEL, "aria-describedby": "editor-help", tabindex: "0" }),
      EditorView.domEventHandlers({
        paste: ({ clipboardData }, { state }) => {
          const { from, to } = state.selection.main;
          const rest = state.sliceDoc(0, from) + state.sliceDoc(to);
          return this.#props.onPaste(clipboardData?.getData("text/plain") ?? "", rest);
        },
        // The element takes a dropped file.
        drop: ({ dataTransfer }) => !!dataTransfer?.files.length,
      }),
      grammar.of([]),
      litLine.of([]),
    ];
    return EditorState.create({ doc: this.#props.text, extensions });
  }

  /** If the download fails, the code has no colours until its language is next chosen. */
  async #loadGrammar(): Promise<void> {
    const { language } = this.#props;
    const extension = await GRAMMARS[language]().catch(() => []);
    if (language === this.#props.language) this.view.dispatch({ effects: grammar.reconfigure(extension) });
  }

  update(props: EditorProps): void {
    const { view } = this;
    const before = this.#props;
    this.#props = props;
    if (props.place !== before.place) {
      this.#closed.set(before.place, view.state);
      view.setState(this.#closed.get(props.place) ?? this.#newState());
      this.#lit = "";
      this.#loadGrammar();
    }
    if (!view.state.toText(props.text).eq(view.state.doc)) {
      const changes = { from: 0, to: view.state.doc.length, insert: props.text };
      const annotations = [Transaction.remote.of(true), isolateHistory.of("full")];
      view.dispatch({ changes, selection: { anchor: 0 }, annotations });
    }
    const marks = JSON.stringify([props.lit, props.faults]);
    if (marks === this.#lit) return;
    this.#lit = marks;
    view.dispatch({ effects: litLine.reconfigure(lighting(props)) });
    this.#reveal((props.lit === before.lit ? props.faults[0]?.line : props.lit) ?? props.lit ?? 0);
  }

  /** Scrolls the editor alone. CodeMirror's own scrolling would also pull the page away from the board. */
  #reveal(line: number): void {
    const { scrollDOM: box, state } = this.view;
    if (line < 1 || line > state.doc.lines) return;
    const { top, bottom } = this.view.lineBlockAt(state.doc.line(line).from);
    if (top < box.scrollTop || bottom > box.scrollTop + box.clientHeight - 16)
      box.scrollTop = top - box.clientHeight / 2;
  }
}

const held = (): { editor?: Editor } => ({});

export function editor(session: Session, props: EditorProps): unknown {
  const state = session.state(held);
  if (!state.editor) {
    adoptStyles(session.root, css);
    state.editor = new Editor(session.root, props);
  }
  state.editor.update(props);
  return html`${state.editor.view.dom}
    <span id="editor-help" hidden>Control and Enter runs the code. Tab indents. To leave, press Escape and then Tab.</span>`;
}
