import { useLayoutEffect, useRef } from "preact/hooks";
import { keyOf } from "../../ui/keys";
import type { Calls } from "./calls";
import { callNames } from "./names";

/** Three keys for each person at one keyboard, the first few as far apart as can be. */
const groups = ["123", "890", "zxc", "bnm", "567", "iop", "ert", "jkl"];

export function keysOf(place: number): string {
  return groups[place] ?? "";
}

/** Hears each seat's call keys, with the time of the press, and Space or F for the flip. A held key counts once. */
export function useCallKeys(seats: number[], call: Calls["press"], flip: () => void): void {
  const hear = useRef((_: KeyboardEvent) => {});
  hear.current = (event) => {
    const within = (selector: string) => event.target instanceof Element && event.target.closest(selector);
    if (seats.length === 0 || event.ctrlKey || event.metaKey || event.altKey) return;
    if (within("input, textarea, select, dialog")) return;
    // Some layouts keep their digits behind Shift.
    const key = /^Digit(\d)$/.exec(event.code)?.[1] ?? keyOf(event);
    if (key === "f" || (key === " " && !within("button, a, summary"))) {
      event.preventDefault();
      if (!event.repeat) flip();
    }
    for (const [place, seat] of seats.entries()) {
      const move = callNames()[[...keysOf(place)].indexOf(key)]?.move;
      if (move && !event.repeat) call(seat, move, event.timeStamp);
    }
  };
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => hear.current(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
