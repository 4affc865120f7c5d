// Lengths are those that the server judges by: a card is 100 by 140.

import type { Laid } from "../../../api/guide.gen";
import type { Point } from "../../../boards/kit/gesture";
import { cardSize, turned } from "../../../boards/kit/surface";
import { clamp } from "../../../lib/clamp";

/** From a card to its tidy neighbour. */
export const pitch = { x: 108, y: 148 };
/** The table is square, and long enough for the deck in one line. */
export const tableSize = 8000;

export type Place = Pick<Laid, "x" | "y" | "angle">;

/** A place on the table in whole numbers, which is all that a link can hold. */
export function placeAt({ x, y, angle }: Place): Place {
  const within = (length: number) => clamp(Math.round(length), cardSize.y, tableSize - cardSize.y);
  return { x: within(x), y: within(y), angle: ((Math.round(angle) % 360) + 360) % 360 };
}

/** Changes one card, and puts it on top. */
export function withCard(layout: Laid[], card: string, change: Partial<Laid>): Laid[] {
  const changed = layout.filter((laid) => laid.card === card).map((laid) => ({ ...laid, ...change }));
  return [...layout.filter((laid) => laid.card !== card), ...changed.map((laid) => ({ ...laid, ...placeAt(laid) }))];
}

const pull = 42;

/** A card dropped on another changes places with it, and one dropped beside another lines up with it. */
export function snapped(layout: Laid[], dropped: Laid, from: Place): Laid[] {
  const others = layout.filter(({ card }) => card !== dropped.card);
  const distance = ({ x, y }: Point) => Math.hypot(x - dropped.x, y - dropped.y);
  const nearest = <T extends Point>(all: T[]) =>
    all.filter((one) => distance(one) < pull).sort((a, b) => distance(a) - distance(b))[0];
  const under = nearest(others);
  if (under) return withCard(withCard(layout, under.card, placeAt(from)), dropped.card, placeAt(under));
  const beside = nearest(others.flatMap(placesBeside));
  return beside ? withCard(layout, dropped.card, beside) : layout;
}

function placesBeside({ x, y, angle }: Place): Place[] {
  return [-1, 1]
    .flatMap((way) => [turned({ x: way * pitch.x, y: 0 }, angle), turned({ x: 0, y: way * pitch.y }, angle)])
    .map((offset) => ({ x: x + offset.x, y: y + offset.y, angle }));
}
