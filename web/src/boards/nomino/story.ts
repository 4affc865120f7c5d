import { useMemo, useRef } from "preact/hooks";
import type { Event } from "../../api/wire.gen";
import { placeOf, type Trip } from "../kit";
import { doubleBack } from "./moves";

/** The ways that the latest events' cards travel. */
export function tripsOf(events: Event[], viewer: number): Trip[] {
  return events.flatMap(({ kind, seat, cards }): Trip[] => {
    const hand = placeOf(seat, viewer);
    const card = cards?.[0];
    if (kind === "draw") return [{ card: seat === viewer ? card : undefined, from: "stock", to: hand }];
    const laid = { card, from: hand, to: "table" };
    if (kind === "replace") return [laid, { card: doubleBack, from: "table", to: hand }];
    return kind === "place" ? [laid] : [];
  });
}

const noCells = { cells: [] as string[], ended: true };

/** The cells filled in the latest turn that filled any, in order. A jump to another step forgets them. */
export function useLatestCells(events: Event[], step: number): string[] {
  const latest = useRef(noCells);
  const seenAt = useRef(step);
  return useMemo(() => {
    if (step < seenAt.current || step > seenAt.current + 1) latest.current = noCells;
    seenAt.current = step;
    for (const { kind, where } of events) {
      const { cells, ended } = latest.current;
      const cell = kind === "place" || kind === "replace" ? where?.[0] : undefined;
      latest.current = cell ? { cells: ended ? [cell] : [...cells, cell], ended: false } : { cells, ended: true };
    }
    return latest.current.cells;
  }, [events, step]);
}
