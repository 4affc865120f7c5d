import { useMemo, useState } from "preact/hooks";
import type { PlaceView, View } from "../../api/written.gen";
import type { BoardProps } from "../contract";
import { type Arg, blank, type Draft, isBlank, type Move, parseMove, waysOf, without } from "./moves";
import { handOf, stockOf } from "./places";

export type Intent = ReturnType<typeof useIntent>;

const placeArg = (value: string): Arg => ({ sort: "place", value });
const byPlaces = (...names: string[]): Draft => ({ cards: [], args: names.map(placeArg) });
const byCards = (cards: string[]): Draft => ({ cards, args: [] });

/** Puts a move together from taps and drags. While it is `paused`, cards can be picked but nothing is played. */
export function useIntent({ view, legal, pending, seat, play }: BoardProps<View>, paused: boolean) {
  const all = useMemo(() => legal.map((text) => parseMove(text, view.verbs)), [legal]);
  const moves = useMemo(() => (pending || paused ? [] : all), [all, pending, paused]);
  const [kept, keep] = useState({ seat, draft: blank });
  const [dragged, setDragged] = useState<Draft>();
  const start = useMemo(() => waysOf(moves, blank), [moves]);
  const picked = useMemo(() => {
    // A draft outlasts other people's moves, but not its cards' leaving, nor the choice that it was for.
    const { draft } = kept;
    const inSight = view.places.flatMap(({ cards = [] }) => cards);
    const idle = draft.args.length === 0 && without(draft.cards, inSight).length === 0;
    return kept.seat === seat && (idle || waysOf(all, draft).open.length > 0) ? draft : blank;
  }, [kept, view, all, seat]);
  const draft = dragged ?? picked;
  const ways = useMemo(() => (isBlank(draft) ? start : waysOf(moves, draft)), [moves, start, draft]);
  const set = (next: Draft) => keep({ seat, draft: next });
  const drawing = start.ready.find(({ verb }) => verb === "draw");
  const stock = drawing && isBlank(draft) ? stockOf(view)?.name : undefined;

  function make(move: Move) {
    set(blank);
    play(move.text);
  }

  /** Takes a draft further, and plays it if nothing is left to say. */
  function advance(next: Draft): boolean {
    const [only, other] = waysOf(moves, next).open;
    if (!only) return false;
    if (!other && only.cards.length === next.cards.length && only.args.length === next.args.length) make(only);
    else set(next);
    return true;
  }

  const sole = ways.open.length === 1 ? ways.ready[0] : undefined;
  const added = (card: string) => byCards([...picked.cards, card]);
  const joins = (card: string) => picked.args.length === 0 && waysOf(moves, added(card)).open.length > 0;

  return {
    draft,
    ways,
    /** The ways from a blank draft. */
    start,
    /** The pile that a tap draws from. */
    stock,
    inHand: handOf(view, seat)?.cards ?? [],
    make,
    clear: () => set(blank),

    pickCard(card: string, again: boolean, hurried = false) {
      if (!again) set(joins(card) ? added(card) : byCards([card]));
      else if (sole && draft.cards.length === 1) make(sole);
      else if (!hurried) set(byCards(without(draft.cards, [card])));
    },

    /** Reports whether the tap meant anything. */
    pickPlace(name: string): boolean {
      if (ways.places.has(name)) return advance({ ...draft, args: [...draft.args, placeArg(name)] });
      if (draft.args.some(({ sort, value }) => sort === "place" && value === name)) {
        if (sole) make(sole);
        else set({ ...draft, args: [] });
        return true;
      }
      if (name === stock && drawing) make(drawing);
      // A change of mind only picks the other place: it may have been a slip of the finger.
      else if (start.places.has(name)) set(byPlaces(name));
      return name === stock || start.places.has(name);
    },

    pickValue: (verb: string, arg: Arg) => advance({ ...draft, verb, args: [...draft.args, arg] }),

    /** A drag has begun or, with no card, ended. `from` is its place, if that is on the cloth. */
    drag(card?: string, from?: string) {
      if (!card) setDragged(undefined);
      else if (!from || start.cards.has(card)) setDragged(picked.cards.includes(card) ? picked : byCards([card]));
      else setDragged(waysOf(moves, byPlaces(from)).places.size > 0 ? byPlaces(from) : blank);
    },

    /** A card was let go over the table, on the place `to` if on any. It is played only if the move is beyond doubt. */
    drop(card: string, from?: string, to?: PlaceView) {
      const { cards } = picked.cards.includes(card) ? picked : joins(card) ? added(card) : byCards([card]);
      const exact = to ? [{ ...byPlaces(to.name), cards }, ...(from ? [byPlaces(from, to.name)] : [])] : [];
      if (exact.some(advance)) return;
      // Aimed at one of several places, where it does not fit, it must not go to another.
      if (!to?.index && !to?.column && advance(byCards(cards))) return;
      const partial = [
        byCards(cards),
        ...(from ? [to?.name, from].flatMap((name) => (name ? byPlaces(name) : [])) : []),
      ];
      set(partial.find((reading) => waysOf(moves, reading).open.length > 0) ?? (from ? blank : byCards([card])));
    },

    /** A card of the cloth was let go over the hand. */
    take: (card: string, from: string) => advance(byCards([card])) || advance(byPlaces(from)),
  };
}
