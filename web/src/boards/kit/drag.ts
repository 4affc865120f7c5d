import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { follow, type Point } from "./gesture";
import { inspect } from "./inspector";
import type { Held } from "./order";

/** A card on its way, with its top left measured from the hand's. */
export interface Drag extends Point {
  id: number;
  overHand: boolean;
}

interface Handlers {
  start(entry: Held): void;
  /** `at` is where the pointer let go, unless the drag was cancelled. */
  end(entry: Held, drag: Drag, at?: Point): void;
}

/** Lets one card at a time be dragged out of, or along, a hand. */
export function useDrag(hand: RefObject<HTMLElement | null>, handlers: Handlers) {
  const [drag, setDrag] = useState<Drag>();
  // The game may move on during a drag, so its end uses the newest handlers.
  const latest = useRef(handlers);
  latest.current = handlers;
  const stop = useRef<() => void>(undefined);
  useEffect(() => () => stop.current?.(), []);

  function press(down: PointerEvent, entry: Held, slot: Point) {
    const box = () => hand.current?.getBoundingClientRect() ?? new DOMRect();
    if (down.button !== 0 || (stop.current && !down.isPrimary)) return;
    stop.current?.();
    const grip = { x: down.clientX - box().left - slot.x, y: down.clientY - box().top - slot.y };
    let current: Drag | undefined;
    stop.current = follow(down, {
      hold: () => inspect(entry.card),
      drag({ x, y }) {
        if (!current) latest.current.start(entry);
        const { left, top, right } = box();
        const overHand = y > top - 12 && x > left && x < right;
        current = { id: entry.id, x: x - left - grip.x, y: y - top - grip.y, overHand };
        setDrag(current);
      },
      end(at) {
        stop.current = undefined;
        if (current) latest.current.end(entry, current, at);
        setDrag(undefined);
      },
    });
  }
  return { drag, press };
}

/** The `data-drop` of whatever lies under a point. */
export function targetAt({ x, y }: Point): string | undefined {
  const targets = document.elementsFromPoint(x, y).map((element) => element.closest<HTMLElement>("[data-drop]"));
  return targets.find(Boolean)?.dataset.drop;
}
