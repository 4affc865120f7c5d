import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { builtinThemes, type GameDeck, type Theme } from "./themes";

export const mixSeed = signal<string>();

/** While `seed` is given (a table's id), each face takes one of the built-in themes. */
export function useMixedThemes(seed: string | undefined): void {
  useLayoutEffect(() => {
    mixSeed.value = seed;
    return () => {
      mixSeed.value = undefined;
    };
  }, [seed]);
}

/** The theme follows from the face alone, and backs are never mixed, so it gives nothing away. */
export function mixedTheme(deck: GameDeck, card: string): Theme | undefined {
  if (mixSeed.value === undefined || card === "back") return undefined;
  let hash = 0x811c9dc5;
  for (const letter of mixSeed.value + card) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x9e3779b1) ^ (hash >>> 15);
  const themes = builtinThemes(deck);
  return themes[(hash >>> 12) % themes.length];
}
