import type { Laid } from "../../../api/guide.gen";
import { cardSize, turned } from "../../../boards/kit/surface";
import { type Place, pitch, placeAt, tableSize } from "./geometry";

/** Each gives the places of so many cards, about the middle of the table. A deck's last card is its odd one out. */
export const shapes = { Line: line, Grid: grid, Ring: ring, Spiral: spiral };
export type Shape = keyof typeof shapes;

const middle: Place = { x: 0, y: 0, angle: 0 };

function line(count: number): Place[] {
  return Array.from({ length: count }, (_, i) => ({ x: (i - count / 2) * pitch.x, y: 0, angle: 0 }));
}

/** Six rows, so that a suit fills one and a Harmony two. */
function grid(count: number): Place[] {
  const rows = 6;
  const columns = Math.floor(count / rows);
  return Array.from({ length: count }, (_, i) => {
    const row = Math.min(Math.floor(i / columns), rows - 1);
    return { x: (i - row * columns - columns / 2) * pitch.x, y: (row - rows / 2) * pitch.y, angle: 0 };
  });
}

/** Cards on a curve come closest at their inner corners. */
const innerPitch = cardSize.x + 4;

function ring(count: number): Place[] {
  const radius = ((count - 1) * innerPitch) / (2 * Math.PI) + cardSize.y / 2;
  return [...Array.from({ length: count - 1 }, (_, i) => onCircle(radius, (360 * i) / (count - 1))), middle];
}

function spiral(count: number): Place[] {
  // Far enough apart that the cards of two turns are not neighbours.
  const [firstRadius, betweenTurns] = [290, 194];
  const places: Place[] = [];
  for (let angle = 0; places.length < count - 1; ) {
    const radius = firstRadius + (betweenTurns * angle) / 360;
    places.push(onCircle(radius, angle));
    angle += (innerPitch / (radius - cardSize.y / 2)) * (180 / Math.PI);
  }
  return [...places, middle];
}

function onCircle(radius: number, angle: number): Place {
  return { ...turned({ x: 0, y: -radius }, angle), angle };
}

export function arranged(cards: string[], shape: Shape): Laid[] {
  return shapes[shape](cards.length).map(({ x, y, angle }, i) => ({
    card: cards[i] ?? "",
    faceDown: false,
    ...placeAt({ x: x + tableSize / 2, y: y + tableSize / 2, angle }),
  }));
}

/** The same places, with the cards dealt into them at random. */
export function shuffled(layout: Laid[]): Laid[] {
  const cards = layout.map(({ card }) => card);
  return layout.map((laid) => ({ ...laid, card: cards.splice(Math.floor(Math.random() * cards.length), 1).join() }));
}
