import { signal } from "@preact/signals";
import type { Deck } from "../../cards";
import { api } from "../../lib/api";
import { stored } from "../../lib/storage";
import { type Spec, withValues } from "./spec";

const chosenDeck = stored<string>("studio.deck", "nogame");
const drafts = {
  nogame: stored<Spec | null>("studio.draft.nogame", null),
  nockwood: stored<Spec | null>("studio.draft.nockwood", null),
};

const undoDepth = 50;
const past = signal<Spec[]>([]);
let lastEdited = "";

export function currentDeck(): Deck {
  return chosenDeck.value === "nockwood" ? "nockwood" : "nogame";
}

export function showDeck(deck: Deck): void {
  chosenDeck.value = deck;
}

/** The design in hand. Each deck keeps its own, from visit to visit. */
export function draft(): Spec | undefined {
  const spec = drafts[currentDeck()].value;
  return spec?.back ? spec : undefined;
}

/** Takes up another design. `what` names the change: a run of the same change is undone as one. */
export function replace(spec: Spec, what = ""): void {
  const before = drafts[spec.deck].value;
  if (before && (what === "" || what !== lastEdited)) past.value = [...past.value, before].slice(-undoDepth);
  lastEdited = what;
  drafts[spec.deck].value = spec;
  showDeck(spec.deck);
}

export function edit(table: string, values: object): void {
  const spec = draft();
  if (spec) replace(withValues(spec, table, values), `${spec.deck} ${table} ${Object.keys(values)}`);
}

export async function startFrom(theme: string): Promise<void> {
  replace(await api<Spec>(`/themes/${theme}`));
}

export function canUndo(): boolean {
  return past.value.length > 0;
}

export function undo(): void {
  const spec = past.value.at(-1);
  if (!spec) return;
  past.value = past.value.slice(0, -1);
  lastEdited = "";
  drafts[spec.deck].value = spec;
  showDeck(spec.deck);
}
