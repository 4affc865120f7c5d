import { signal } from "@preact/signals";
import type { Deck } from "../../cards";
import { api } from "../../lib/api";
import { stored } from "../../lib/storage";
import { Work } from "../../lib/work";
import { type Spec, withValues } from "./spec";

const chosenDeck = stored<string>("studio.deck", "nogame");
/** A tab keeps to its own deck, whatever another shows. */
const shown = signal(chosenDeck.value);

function themesFor(deck: Deck): Work<Spec> {
  const read = (saved: Spec | null) => (saved?.back ? saved : undefined);
  return new Work(`themes.${deck}`, { earlier: { keys: [`studio.draft.${deck}`], read } });
}

const works = { nogame: themesFor("nogame"), nockwood: themesFor("nockwood") };

export function currentDeck(): Deck {
  return shown.value === "nockwood" ? "nockwood" : "nogame";
}

export function showDeck(deck: Deck): void {
  shown.value = deck;
  chosenDeck.value = deck;
}

/** A deck's own themes, and the one in hand. */
export function themes(deck = currentDeck()): Work<Spec> {
  return works[deck];
}

export function edit(table: string, values: object): void {
  const spec = themes().value;
  if (spec) themes().edit(withValues(spec, table, values), `${table} ${Object.keys(values)}`);
}

/** Takes up a theme from a file, beside those on the shelf. */
export function addTheme(spec: Spec): void {
  const work = themes(spec.deck);
  const same = work.shelf.items.value.find(({ value }) => JSON.stringify(value) === JSON.stringify(spec));
  if (same) work.pick(same);
  else work.add(spec);
  showDeck(spec.deck);
}

export async function startFrom(theme: string): Promise<void> {
  const spec = await api<Spec>(`/themes/${theme}`);
  themes(spec.deck).start(spec);
}
