import { useState } from "preact/hooks";
import type { BoardProps } from "../contract";
import { isPile, noPlan, type Plan, pathsOf, progress, type Verb, verbsFor } from "./plan";

export type Intent = ReturnType<typeof useIntent>;

/** Turns taps, drops and keys into moves. */
export function useIntent({ legal, play, pending }: BoardProps, hand: string[], piles: number) {
  const [wanted, setPlan] = useState(noPlan);
  const [dragged, setDragged] = useState<string>();
  const paths = pathsOf(pending ? [] : legal);
  const stale =
    wanted.picks.some((pick) => !isPile(pick) && !hand.includes(pick)) ||
    (wanted.verb && !verbsFor(paths).includes(wanted.verb));
  const plan: Plan = dragged ? { picks: [dragged] } : stale ? noPlan : wanted;
  const now = progress(paths, plan);
  const [card] = now.picks;

  function make(move: string) {
    if (legal.includes(move)) setPlan(noPlan);
    play(move);
  }

  /** A move that is not listed is sent all the same: the answer says why not. Only its own button plays early. */
  function attempt(move: string) {
    if (!pending) make(move);
  }

  function pickPile(pile: string, from = plan) {
    const before = progress(paths, from);
    const [top] = before.picks;
    if (!top) return;
    if (!before.next.includes(pile)) {
      if (!from.verb) attempt(`play ${top} ${pile}`);
      return;
    }
    const further = { verb: before.verb, picks: [...before.picks, pile] };
    const { move } = progress(paths, further);
    if (move) make(move);
    else setPlan(further);
  }

  return {
    ...now,
    card,
    /** A chord or a power is being put together. */
    planned: now.verb !== "play" && now.verb !== "give",
    /** The cards with which some move begins. */
    openers: progress(paths, noPlan).next,
    /** Chords and powers that the player could ask for instead. */
    offers: plan.verb ? [] : verbsFor(paths, card).filter((verb) => verb !== now.verb),
    make,
    attempt,
    pickPile,
    cancel: () => setPlan(noPlan),
    begin: (verb: Verb) => setPlan({ verb, picks: plan.picks.slice(0, 1) }),
    drag: setDragged,

    pickCard(picked: string, again: boolean, hurried: boolean) {
      if (again && now.move && picked === card) make(now.move);
      else if (again) setPlan(hurried ? plan : noPlan);
      else if ((card || plan.verb) && now.next.includes(picked))
        setPlan({ verb: now.verb, picks: [...now.picks, picked] });
      else setPlan({ picks: [picked] });
    },

    drop(dropped: string, target?: string) {
      if (!target) return;
      const from = { picks: [dropped] };
      const { move, next, verb } = progress(paths, from);
      setPlan(from);
      if (verb === "give" && move) make(move);
      else if (next.length > 0 && !next.some(isPile)) return;
      else if (isPile(target)) pickPile(target, from);
      else if (verb === "play" && move) make(move);
      else if (piles === 1) pickPile("1", from);
    },
  };
}
