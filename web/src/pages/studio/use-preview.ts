import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { addSprite } from "../../cards/sprites";
import type { OwnTheme } from "../../cards/themes";
import { api, messageOf } from "../../lib/api";
import type { Finding, Spec } from "./spec";

export type Medium = "screen" | "print" | "low-ink";

export interface Preview extends OwnTheme {
  findings: Finding[];
}

export function drawPreview(theme: Spec, medium: Medium): Promise<Preview> {
  const options = { printed: medium !== "screen", lowInk: medium === "low-ink" };
  return api<Preview>("/studio/preview", { body: { theme, options } });
}

/** The checks that the design failed when it was last drawn. */
export const failing = signal<string[]>([]);

/** The least time between two previews, in ms. Dragging a colour redraws at this pace. */
const pace = 200;

/** Keeps a drawing of the spec in the page. While the spec cannot be drawn, the last drawing stays. */
export function usePreview(spec: Spec, medium: Medium): { preview?: Preview; error?: string } {
  const [preview, setPreview] = useState<Preview>();
  const [error, setError] = useState<string>();
  const [resting, setResting] = useState(true);
  const asked = useRef<{ spec: Spec; medium: Medium }>(undefined);

  useEffect(() => {
    if (!resting || (asked.current?.spec === spec && asked.current.medium === medium)) return;
    asked.current = { spec, medium };
    setResting(false);
    const drawn = drawPreview(spec, medium).then(
      (next) => {
        setPreview(next);
        failing.value = next.findings.filter(({ ok }) => !ok).map(({ check }) => check);
        setError(undefined);
      },
      (fault) => setError(messageOf(fault)),
    );
    Promise.all([drawn, new Promise((resume) => setTimeout(resume, pace))]).then(() => setResting(true));
  }, [spec, medium, resting]);

  useLayoutEffect(() => preview && addSprite(preview.sprite), [preview]);
  return { preview, error };
}
