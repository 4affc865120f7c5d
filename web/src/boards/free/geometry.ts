// Where things lie on a free table. A card is 100 by 140, and a pile's place is the middle of its bottom card.
import type { FreePile, FreeView } from "../../api/wire.gen";
import { clamp } from "../../lib/clamp";
import type { Box } from "../kit/camera";
import type { Point } from "../kit/gesture";
import { turned } from "../kit/surface";

export const tableSide = 3000;
const middle = { x: tableSide / 2, y: tableSide / 2 };
/** From one pile to its neighbour. */
export const pitch = { x: 120, y: 170 };
/** From one card of a spread to the next, and from row to row. */
const fanned = { x: 56, y: 90 };
const perRow = 9;

/** The place of a pile's card, counted from the bottom. */
export function placeIn(pile: FreePile, index: number): Point {
  if (!pile.spread) return { x: pile.x, y: pile.y };
  const { x, y } = turned(
    { x: (index % perRow) * fanned.x, y: Math.floor(index / perRow) * fanned.y },
    pile.angle ?? 0,
  );
  return { x: pile.x + x, y: pile.y + y };
}

function placesOf(piles: FreePile[]): Point[] {
  return piles.flatMap((pile) => (pile.spread ? pile.cards.map((_, i) => placeIn(pile, i)) : [pile]));
}

function around(places: Point[], reach: Point): Box {
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  return {
    left: Math.min(...xs) - reach.x,
    top: Math.min(...ys) - reach.y,
    right: Math.max(...xs) + reach.x,
    bottom: Math.max(...ys) + reach.y,
  };
}

/** All that is on the table, with some cloth round it. */
export function boxOfAll({ piles, areas }: FreeView): Box {
  const corners = areas.flatMap(({ x, y, width, height }) => [
    { x: x - width / 2 + 60, y: y - height / 2 + 60 },
    { x: x + width / 2 - 60, y: y + height / 2 - 60 },
  ]);
  const places = [...placesOf(piles), ...corners];
  return around(places.length > 0 ? places : [middle], { x: 74, y: 115 });
}

/** The middle and the size of an area that holds some piles. */
export function areaAround(piles: FreePile[]) {
  const { left, top, right, bottom } = around(placesOf(piles), { x: 58, y: 80 });
  return {
    ...snapped({ x: (left + right) / 2, y: (top + bottom) / 2 }),
    width: Math.round(right - left),
    height: Math.round(bottom - top),
  };
}

/** Keeps neighbours in line, and the cards on the table. */
export function snapped({ x, y }: Point): Point {
  const snap = (length: number) => clamp(Math.round(length / 10) * 10, 140, tableSide - 140);
  return { x: snap(x), y: snap(y) };
}

/** Bare cloth for so many cards side by side, as near to the others as keeps the table compact. */
export function freePlace({ piles, areas }: FreeView, cards = 1): Point {
  const taken = placesOf(piles);
  const origin = stockOf(piles) ?? taken[0] ?? middle;
  const more = (Math.min(cards, perRow) - 1) * fanned.x;
  const isBare = ({ x, y }: Point) =>
    !taken.some((other) => other.x > x - 108 && other.x < x + more + 108 && Math.abs(other.y - y) < 150) &&
    !areas.some((area) => Math.abs(area.x - x) < area.width / 2 + 50 && Math.abs(area.y - y) < area.height / 2 + 70);
  let best = { place: origin as Point, cost: Number.POSITIVE_INFINITY };
  for (let row = -8; row <= 8; row++) {
    for (let column = -10; column <= 10; column++) {
      const place = snapped({ x: origin.x + column * pitch.x, y: origin.y + row * pitch.y });
      // A row of three is filled first, then the one below.
      const cost = Math.abs(column + more / pitch.x / 2 - 1.2) + Math.abs(row - 0.2) * 2.5;
      if (cost < best.cost && isBare(place)) best = { place, cost };
    }
  }
  return { x: best.place.x, y: best.place.y };
}

export function isFaceDown(pile: FreePile): boolean {
  return !pile.spread && pile.cards.at(-1) === "";
}

/** The largest stack that lies face down. */
export function stockOf(piles: FreePile[]): FreePile | undefined {
  return piles.filter(isFaceDown).sort((a, b) => b.cards.length - a.cards.length)[0];
}

/** The smallest area that a pile lies in. */
export function areaOf({ areas }: FreeView, { x, y }: Point) {
  return areas
    .filter((area) => Math.abs(area.x - x) <= area.width / 2 && Math.abs(area.y - y) <= area.height / 2)
    .sort((a, b) => a.width * a.height - b.width * b.height)[0];
}
