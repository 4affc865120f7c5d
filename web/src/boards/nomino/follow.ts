import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { View } from "../../api/nomino.gen";
import { Camera, type Pace, touchable } from "../kit/camera";
import { boxAround, overlap, wholeTable } from "./cells";

/** A mouse can pick smaller cells than a finger, and so gets to see more of the table. */
function smallest(): number {
  return matchMedia("(any-pointer: coarse)").matches ? touchable : touchable * 0.8;
}

/**
 * A camera that follows play. Left alone it frames the cards and the cells round them; once the
 * player has moved it, it only pans to what is new. `wanted` is the cells that the player is choosing among.
 * Once the game is `over`, or in a replay, no cell need be touched, so it draws back to show every card.
 */
export function useFollowing(view: View, latest: string | undefined, wanted: string[], over: boolean) {
  const [camera] = useState(() => new Camera());
  const cards = view.table.map(({ cell }) => cell);

  function aim(pace: Pace) {
    const table = wholeTable(view);
    if (!camera.manual.peek()) {
      if (cards.length === 0) camera.frame(table, pace);
      else camera.frame(overlap(boxAround(cards, 1.05), table), pace, over ? 0 : smallest());
    }
    if (latest) camera.reveal(boxAround([latest]), pace);
    if (wanted.length === 0) return;
    camera.reveal(boxAround(wanted), pace);
    // They may not all fit in the window: then the first must.
    camera.reveal(boxAround(wanted.slice(0, 1)), pace);
  }

  const stage = `${view.stockCell} ${Math.min(cards.length, 1)}`;
  const before = useRef({ stage, cards: cards.length });
  useLayoutEffect(() => {
    // Coming closer to set the table is not a wish to stay there.
    if (stage !== before.current.stage) camera.manual.value = false;
    aim(cards.length === before.current.cards ? "glide" : "after-flight");
    before.current = { stage, cards: cards.length };
  }, [stage, cards.length, latest, wanted.join(), over]);
  return { camera, aim };
}
