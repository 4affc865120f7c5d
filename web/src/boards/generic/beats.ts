import { useEffect, useRef, useState } from "preact/hooks";
import type { Event } from "../../api/wire.gen";
import type { PlaceView, View } from "../../api/written.gen";
import type { BoardProps } from "../contract";
import { without } from "./moves";
import { isHand, placeNamed } from "./places";

/** One picture of the table, with what led to it. A move whose cards are swept away at once makes several. */
export interface Beat {
  view: View;
  events: Event[];
  /** The next beat takes away cards that this one brought. */
  held?: boolean;
}

/** Long enough for the last card of a trick to land, and for the trick to be read. */
const heldMillis = 1300;
/** Between moves that came while a trick was on show. */
const catchUpMillis = 380;
/** A board that has fallen further behind than this skips to the present. */
const mostWaiting = 6;

/** Cuts a move's events wherever cards leave a place in which the viewer has not yet seen them lie. */
export function beatsOf(view: View, events: Event[]): Beat[] {
  const runs: Event[][] = [[]];
  const filled = new Set<string>();
  for (const event of events) {
    const [from = "", to] = event.kind === "move" ? (event.where ?? []) : [];
    if (filled.has(from)) {
      runs.push([]);
      filled.clear();
    }
    runs.at(-1)?.push(event);
    const place = to ? placeNamed(view, to) : undefined;
    if (place && !place.hidden && !isHand(view, place)) filled.add(place.name);
  }
  const beats: Beat[] = [];
  let after = view;
  for (const run of runs.reverse().slice(0, mostWaiting)) {
    beats.unshift({ view: after, events: run, held: beats.length > 0 });
    after = run.reduceRight(undo, after);
  }
  return beats;
}

/** The view before an event. Cards are named whenever either end can be seen, so nothing has to be guessed. */
function undo(view: View, { kind, where: [from, to] = [], cards = [], count = 0, depths = [] }: Event): View {
  if (kind !== "move" || from === to) return view;
  function before(place: PlaceView): PlaceView {
    if (place.name !== from && place.name !== to) return place;
    const changed = { ...place, count: place.count + (place.name === from ? count : -count) };
    if (place.hidden) return changed;
    if (place.name === to) return { ...changed, cards: without(place.cards ?? [], cards) };
    const held = [...(place.cards ?? [])];
    for (const [i, card] of [...cards.entries()].reverse()) held.splice(held.length - (depths[i] ?? 0), 0, card);
    return { ...changed, cards: held };
  }
  return { ...view, places: view.places.map(before) };
}

/** Tells a single move from the history that comes with a new connection. */
export function isOneMove(events: Event[]): boolean {
  return events.filter(({ kind }) => kind === "choose").length <= 1;
}

/** The beat to draw. While the board is `behind` the game, `skip` takes it to the present. */
export function useBeat({ view, events, seat, step, hands }: BoardProps<View>) {
  const [, redraw] = useState({});
  const still = () => [{ view, events: [] }];
  const kept = useRef<{ view: View; seat: number; step: number; queue: Beat[] }>({ view, seat, step, queue: still() });
  const now = kept.current;
  if (now.view !== view) {
    // Another seat's beats have its hand in them, and a replay goes where it is told at once.
    const waiting = now.seat === seat && !hands && now.queue.length > 1 ? now.queue : [];
    const retold = now.seat !== seat && now.step === step;
    const fresh = retold || !isOneMove(events) ? still() : beatsOf(view, events);
    const queue = waiting.length + fresh.length > mostWaiting ? fresh : [...waiting, ...fresh];
    Object.assign(now, { view, seat, step, queue });
  }
  const [beat = { view, events: [] }] = now.queue;
  const behind = now.queue.length > 1;
  function dropTo(first: number) {
    now.queue = now.queue.slice(first);
    redraw({});
  }
  useEffect(() => {
    if (!behind) return;
    const timer = setTimeout(() => now.queue[0] === beat && dropTo(1), beat.held ? heldMillis : catchUpMillis);
    return () => clearTimeout(timer);
  }, [beat, behind]);
  return { beat, behind, skip: () => dropTo(-1) };
}
