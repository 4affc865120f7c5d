import { unifiedMergeView } from "@codemirror/merge";
import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import { look, shadowOf } from "./look";

/** What changed between two texts. */
export function Difference({ before, after }: { before: string; after: string }) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!host.current) return;
    const root = shadowOf(host.current);
    const extensions = [
      look,
      EditorView.lineWrapping,
      EditorState.readOnly.of(true),
      EditorView.editable.of(false),
      EditorView.contentAttributes.of({ "aria-label": "What has changed" }),
      unifiedMergeView({ original: before, mergeControls: false, collapseUnchanged: { margin: 2 } }),
    ];
    const view = new EditorView({ doc: after, extensions, root, parent: root });
    return () => view.destroy();
  }, [before, after]);
  return before === after ? <p>It is the same as what you have.</p> : <div ref={host} />;
}
