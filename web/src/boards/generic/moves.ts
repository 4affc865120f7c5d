import type { Sort, View } from "../../api/written.gen";

/** An argument of a move that is not a card. */
export interface Arg {
  sort: Sort;
  value: string;
}

/** A legal move, in the order in which a player puts it together: cards, places, and then the rest. */
export interface Move {
  text: string;
  verb: string;
  cards: string[];
  args: Arg[];
}

/** As much of a move as has been picked. */
export interface Draft {
  verb?: string;
  cards: string[];
  args: Arg[];
}

export const blank: Draft = { cards: [], args: [] };

export function isBlank({ verb, cards, args }: Draft): boolean {
  return !verb && cards.length === 0 && args.length === 0;
}

export function parseMove(text: string, verbs: View["verbs"] = {}): Move {
  const [verb = "", ...words] = text.split(" ");
  const sorts = (Object.hasOwn(verbs, verb) && verbs[verb]) || [];
  const group = sorts.indexOf("cards");
  const parts = words.map((value, i) => {
    const after = i - (words.length - sorts.length);
    const at = group < 0 || i < group ? i : Math.max(group, after);
    return { sort: sorts[at] ?? "word", value };
  });
  const of = (...wanted: Sort[]) => parts.filter(({ sort }) => wanted.includes(sort));
  return {
    text,
    verb,
    cards: of("card", "cards").map(({ value }) => value),
    args: [...of("place"), ...of("player", "number", "word")],
  };
}

/** `cards` less one copy of each of `taken`. */
export function without(cards: string[], taken: string[]): string[] {
  const left = [...cards];
  for (const card of taken) if (left.includes(card)) left.splice(left.lastIndexOf(card), 1);
  return left;
}

function fits(move: Move, { verb = move.verb, cards, args }: Draft): boolean {
  return (
    verb === move.verb &&
    without(cards, move.cards).length === 0 &&
    // Cards come first, so whatever follows them says that they are all picked.
    (args.length === 0 || cards.length === move.cards.length) &&
    args.every(({ sort, value }, i) => move.args[i]?.sort === sort && move.args[i].value === value)
  );
}

/** Where a draft can go from here. */
export interface Ways {
  /** The moves that it may still become. */
  open: Move[];
  /** Those that need nothing more. */
  ready: Move[];
  /** The cards that may join it. */
  cards: Set<string>;
  /** The places that may come next, each with the verbs that take it. */
  places: Map<string, string[]>;
  /** The players, numbers and words that may come next, by verb. */
  values: Map<string, Arg[]>;
}

export function waysOf(moves: Move[], draft: Draft): Ways {
  const open = moves.filter((move) => fits(move, draft));
  const ways: Ways = { open, ready: [], cards: new Set(), places: new Map(), values: new Map() };
  const seen = new Set<string>();
  for (const move of open) {
    const missing = without(move.cards, draft.cards);
    const next = move.args[draft.args.length];
    for (const card of missing) ways.cards.add(card);
    if (missing.length > 0) continue;
    if (!next || (open.length === 1 && !isBlank(draft))) ways.ready.push(move);
    if (!next || seen.has(`${move.verb} ${next.value}`)) continue;
    seen.add(`${move.verb} ${next.value}`);
    if (next.sort === "place") append(ways.places, next.value, move.verb);
    else append(ways.values, move.verb, next);
  }
  return ways;
}

function append<T>(lists: Map<string, T[]>, key: string, item: T): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}

/** A verb or a word as people write it. */
export function plain(word: string): string {
  return word.replace(/[-_]/g, " ");
}
