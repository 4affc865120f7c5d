// Completion, and help on hover.
import { acceptCompletion, autocompletion, type Completion, type CompletionContext } from "@codemirror/autocomplete";
import { localCompletionSource } from "@codemirror/lang-python";
import { syntaxTree } from "@codemirror/language";
import { type EditorState, Prec } from "@codemirror/state";
import { hoverTooltip, keymap } from "@codemirror/view";
import { vocabulary, type Word } from "./vocabulary";

const words = new Map(vocabulary.flatMap((part) => part.words.map((word) => [word[0], word] as const)));

function meaningOf([, example, meaning]: Word): HTMLElement {
  const box = Object.assign(document.createElement("div"), { className: "cm-meaning" });
  box.append(Object.assign(document.createElement("code"), { textContent: example }), meaning);
  return box;
}

function isProse(state: EditorState, at: number): boolean {
  return /Comment|String/.test(syntaxTree(state).resolveInner(at, -1).name);
}

function completionOf(word: Word): Completion {
  return { label: word[0].replace(".", ""), info: () => meaningOf(word) };
}

const attributes = [...words.values()].filter(([name]) => name.startsWith(".")).map(completionOf);
const names = [...words.values()].filter(([name]) => !name.startsWith(".")).map(completionOf);

/** The language's attributes, and those that the game makes: its own deck's, and its verbs. */
function attributesIn(text: string): Completion[] {
  const calls = text.match(/\b(?:cards|offer)\(.*/g) ?? [];
  const own = new Set(calls.flatMap((call) => call.match(/\w+(?==[^=])/g) ?? []));
  return [
    ...attributes,
    ...[...own]
      .filter((name) => !words.has(`.${name}`) && !words.has(`${name}=`))
      .map((label) => ({ label, boost: 1 })),
  ];
}

function complete(context: CompletionContext) {
  const typed = context.matchBefore(/\.\w*|\b[A-Za-z_]\w*/);
  if (isProse(context.state, context.pos) || !(typed || context.explicit)) return null;
  if (typed?.text.startsWith("."))
    return { from: typed.from + 1, options: attributesIn(context.state.doc.toString()), validFor: /^\w*$/ };
  return { from: typed?.from ?? context.pos, options: names, validFor: /^\w*$/ };
}

const hover = hoverTooltip(({ state }, at) => {
  const range = state.wordAt(at);
  if (!range || isProse(state, range.to)) return null;
  const { from, to } = range;
  const name = state.sliceDoc(from, to);
  const isKeyword = /^=[^=]/.test(state.sliceDoc(to, to + 2));
  const word = words.get(state.sliceDoc(from - 1, from) === "." ? `.${name}` : isKeyword ? `${name}=` : name);
  return word ? { pos: from, end: to, above: true, create: () => ({ dom: meaningOf(word) }) } : null;
});

export const assistance = [
  // Nothing is picked unasked, so that Enter at the end of a line is always a new line.
  autocompletion({ override: [complete, localCompletionSource], icons: false, selectOnOpen: false }),
  Prec.high(keymap.of([{ key: "Tab", run: acceptCompletion }])),
  hover,
];
