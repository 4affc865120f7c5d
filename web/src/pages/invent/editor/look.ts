// The editor's styles live here, and not in a sheet, since every visitor fetches those.
import { pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--focus)", fontWeight: "600" },
  { tag: [tags.string, tags.special(tags.string)], color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--bad)" },
  { tag: tags.comment, color: "var(--warn)", fontStyle: "italic" },
  { tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName))], fontWeight: "600" },
]);

const tint = (colour: string, percent: number) => `color-mix(in srgb, var(${colour}) ${percent}%, transparent)`;

const theme = EditorView.theme({
  "&": { height: "100%", color: "var(--ink)", background: "var(--raised)", fontSize: "14px" },
  // A phone zooms in on anything smaller when it is tapped.
  "@supports (-webkit-touch-callout: none)": { "&": { fontSize: "16px" } },
  "&.cm-focused": { outline: "2px solid var(--accent)", outlineOffset: "-2px" },
  ".cm-scroller": { fontFamily: "var(--font-mono)", lineHeight: "1.55", overscrollBehavior: "contain" },
  ".cm-content": { caretColor: "var(--ink)", padding: "8px 0" },
  ".cm-gutters": { color: "var(--muted)", background: "var(--paper)", border: "none" },
  ".cm-activeLine": { background: "none" },
  "&.cm-focused .cm-activeLine": { background: tint("--accent", 10) },
  ".cm-waiting": { background: tint("--brass", 28), boxShadow: "inset 3px 0 var(--warn)" },
  ".cm-lintRange-error": { backgroundColor: "var(--bad-soft)" },
  ".cm-tooltip": {
    maxWidth: "min(28rem, 92vw)",
    color: "var(--ink)",
    background: "var(--raised)",
    border: "1px solid var(--line-strong)",
    borderRadius: "6px",
    boxShadow: "var(--shadow)",
  },
  ".cm-meaning, .cm-diagnostic": { padding: "6px 10px", fontFamily: "var(--font)" },
  ".cm-meaning code": { display: "block", fontFamily: "var(--font-mono)", fontWeight: "600", whiteSpace: "pre-wrap" },
  ".cm-tooltip.cm-completionInfo": { padding: "0" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "4px 10px" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]": {
    color: "var(--on-accent)",
    background: "var(--accent)",
  },
  ".cm-deletedChunk": { backgroundColor: "var(--bad-soft)" },
  ".cm-deletedChunk del": { textDecoration: "line-through" },
  "&.cm-merge-b .cm-changedLine": { backgroundColor: "var(--accent-soft)" },
  ".cm-collapsedLines:before, .cm-collapsedLines:after": { content: "none" },
  ".cm-collapsedLines": { color: "var(--muted)", background: "var(--sunken)" },
});

export const look = [pythonLanguage, syntaxHighlighting(colours), theme, lineNumbers()];

/**
 * In a document CodeMirror adds a style element, which the server's content security policy forbids.
 * In a shadow root it adopts a constructed sheet, which that allows.
 */
export function shadowOf(host: HTMLElement): ShadowRoot {
  return host.shadowRoot ?? host.attachShadow({ mode: "open" });
}
