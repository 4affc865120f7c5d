import { Decoration, EditorView } from "@codemirror/view";

const hang = 2;

/** Long lines wrap under their own start, since indentation carries the meaning. */
export const wrapping = [
  EditorView.lineWrapping,
  EditorView.decorations.compute(["doc"], ({ doc }) => {
    const lines = [];
    for (let n = 1; n <= doc.lines; n++) {
      const { from, text } = doc.line(n);
      const indent = Math.min(text.search(/[^ ]|$/), 16) + hang;
      const style = `padding-left: calc(${indent}ch + 6px); text-indent: -${indent}ch`;
      lines.push(Decoration.line({ attributes: { style } }).range(from));
    }
    return Decoration.set(lines);
  }),
];
