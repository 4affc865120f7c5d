import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory, undo } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { EditorState, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, EditorView, highlightActiveLine, keymap } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sendAll } from "../drafts";
import type { Problem } from "../problems";
import { assistance } from "./assist";
import { look, shadowOf } from "./look";
import { wrapping } from "./wrap";

const waitAt = StateEffect.define<number | undefined>();

/** Marks the line at which the table waits. */
const waiting = StateField.define({
  create: () => Decoration.none,
  update(marks, change) {
    const effect = change.effects.findLast((one) => one.is(waitAt));
    if (!effect) return marks.map(change.changes);
    if (!effect.value) return Decoration.none;
    return Decoration.set(Decoration.line({ class: "cm-waiting" }).range(lineOf(change.newDoc, effect.value).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Left to itself, Chrome keeps a replaced selection's look in an inline style, which the content security policy forbids. */
const typingOver = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const { from, to, empty } = view.state.selection.main;
    if (inputType !== "insertText" || !data || empty || view.composing) return false;
    const typed = () =>
      view.state.update(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    if (!view.state.facet(EditorView.inputHandler).some((handle) => handle(view, from, to, data, typed)))
      view.dispatch(typed());
    return true;
  },
});

function lineOf(doc: Text, line: number) {
  return doc.line(Math.max(1, Math.min(line, doc.lines)));
}

/** The server counts columns in characters, and the browser in halves of some. */
function offsetOf(doc: Text, line: number, column: number): number {
  const { from, text } = lineOf(doc, line);
  return from + [...text].slice(0, column - 1).join("").length;
}

/** The rules' editor. It waits for an `EditorHost`, and is told nothing before that. */
export class Editor {
  private view?: EditorView;

  constructor(
    private readonly first: string,
    private readonly onChange: (text: string) => void,
  ) {}

  open(host: HTMLElement): void {
    const save = { key: "Mod-s", run: () => Boolean(sendAll()) };
    const extensions = [
      look,
      wrapping,
      waiting,
      typingOver,
      assistance,
      history(),
      // A mistake is told below the editor, and must not cover the line that is being typed.
      EditorView.scrollMargins.of(() => ({ bottom: 48 })),
      highlightActiveLine(),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab, save]),
      EditorView.contentAttributes.of({ "aria-label": "Rules", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && this.onChange(state.doc.toString())),
    ];
    const root = shadowOf(host);
    this.view = new EditorView({ state: EditorState.create({ doc: this.first, extensions }), root, parent: root });
  }

  close(): void {
    this.view?.destroy();
  }

  /** Takes a text that was changed elsewhere, and leaves the cursor where it can. */
  take(text: string): void {
    const had = this.view?.state.doc.toString() ?? text;
    if (had === text) return;
    const shorter = Math.min(had.length, text.length);
    let [start, end] = [0, 0];
    while (start < shorter && had[start] === text[start]) start++;
    while (start + end < shorter && had.at(-1 - end) === text.at(-1 - end)) end++;
    const changes = { from: start, to: had.length - end, insert: text.slice(start, text.length - end) };
    this.view?.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  undo(): void {
    if (this.view) undo(this.view);
  }

  mark(problems: Problem[]): void {
    const state = this.view?.state;
    if (!state) return;
    const diagnostics = problems.map(({ line, column, message, mend = "", severity }): Diagnostic => {
      const from = offsetOf(state.doc, line, column);
      const to = state.wordAt(from)?.to ?? from;
      return { from, to: to > from ? to : lineOf(state.doc, line).to, severity, message: `${message} ${mend}` };
    });
    this.view?.dispatch(setDiagnostics(state, diagnostics));
  }

  waitAt(line?: number): void {
    this.view?.dispatch({ effects: waitAt.of(line) });
  }

  /** Puts the cursor at a place. A selection would be typed over, so lines up to `lastLine` are only brought into sight. */
  goTo(line: number, column: number, lastLine = line): void {
    const view = this.view;
    if (!view) return;
    const { doc } = view.state;
    const anchor = offsetOf(doc, line, Math.max(column, lineOf(doc, line).text.search(/\S/) + 1));
    const middle = lineOf(doc, line + Math.min((lastLine - line) >> 1, 5)).from;
    view.dispatch({ selection: { anchor }, effects: [EditorView.scrollIntoView(middle, { y: "center" })] });
    view.focus();
  }
}

export function EditorHost({ editor }: { editor: Editor }) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!host.current) return;
    // Outside the shadow root a key seems to come from no field, and the board would take it.
    host.current.addEventListener("keydown", (event) => event.stopPropagation());
    editor.open(host.current);
  }, []);
  return <div ref={host} class="invent-editor" />;
}
