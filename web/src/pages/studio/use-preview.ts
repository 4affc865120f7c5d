import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { addSprite } from "../../cards/sprites";
import type { OwnTheme } from "../../cards/themes";
import { ApiError, api, messageOf } from "../../lib/api";
import type { Finding, Spec } from "./spec";

export type Medium = "screen" | "print" | "low-ink";

export interface Preview extends OwnTheme {
  findings: Finding[];
}

export function drawPreview(theme: Spec, medium: Medium): Promise<Preview> {
  const options = { printed: medium !== "screen", lowInk: medium === "low-ink" };
  return api<Preview>("/studio/preview", { body: { theme, options } });
}

export function failures(findings: Finding[] = []): string[] {
  return findings.filter(({ ok }) => !ok).map(({ check }) => check);
}

/** The least time between two previews, in ms. Dragging a colour redraws at this pace. */
const pace = 200;
/** The wait before asking again, when the fault was not the theme's. */
const patience = 2000;

export interface Drawing {
  /** The last that could be drawn of this deck. */
  preview?: Preview;
  /** Why the theme in hand could not be. */
  error?: string;
  /** Absent while there is an error: they would be another theme's. */
  findings?: Finding[];
}

/** Keeps a drawing of the spec in the page. */
export function usePreview(spec: Spec | undefined, medium: Medium): Drawing {
  const [preview, setPreview] = useState<Preview>();
  const [error, setError] = useState<string>();
  const [resting, setResting] = useState(true);
  const asked = useRef<{ spec: Spec; medium: Medium }>(undefined);

  useEffect(() => {
    if (!spec || !resting || (asked.current?.spec === spec && asked.current.medium === medium)) return;
    asked.current = { spec, medium };
    setResting(false);
    const drawn = drawPreview(spec, medium).then(
      (next) => {
        setPreview(next);
        setError(undefined);
      },
      async (fault) => {
        setError(messageOf(fault));
        if (fault instanceof ApiError && fault.status >= 400 && fault.status < 429) return;
        await pause(patience);
        asked.current = undefined;
      },
    );
    Promise.all([drawn, pause(pace)]).then(() => setResting(true));
  }, [spec, medium, resting]);

  useLayoutEffect(() => preview && addSprite(preview.sprite), [preview]);
  const drawn = preview?.deck === spec?.deck ? preview : undefined;
  return { preview: drawn, error, findings: error ? undefined : drawn?.findings };
}

function pause(millis: number): Promise<void> {
  return new Promise((resume) => setTimeout(resume, millis));
}
