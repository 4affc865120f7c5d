import { clamp } from "../../lib/clamp";
import { capital } from "../../lib/words";
import type { Family } from "./families";

interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Where the cards of one place lie. */
export interface Spot extends Rect {
  place: string;
  shape: Family["shape"];
  /** A card's width. */
  card: number;
}

/** Words on the cloth. They may hold {2}. */
export interface Caption extends Rect {
  text: string;
  /** It names the owner of what lies in its frame. */
  frame?: boolean;
}

/** Part of a layout, in pixels from its own top left. */
export interface Box {
  width: number;
  height: number;
  spots: Spot[];
  captions: Caption[];
}

export const ratio = 7 / 5;
/** How much of a covered card shows, in card widths, where there is room. */
export const strip = { row: 0.36, column: 0.42 };
/** The same for cards that lie side by side. */
export const apart = 1.07;

const captionHeight = 19;
const letterWidth = 6.4;

const widestCaption = 120;
const largestCard = 124;
/** Below this the table scrolls instead. */
const smallestCard = 34;
const scales = { shared: 1, mine: 0.8, theirs: 0.7 };

/** Lays out the table with the largest cards that fit. */
export function layOut(families: Family[], width: number, height: number): Box {
  const [theirs = [], shared = [], mine = []] = ["theirs", "shared", "mine"].map((side) =>
    families.filter((family) => family.side === side),
  );
  // Each player's places belong on their side of the shared ones, unless that costs much of the cards' size.
  const owned = [...mine, ...theirs].map((family): Family => ({ ...family, side: "theirs" }));
  const plans = [
    { bands: [theirs, shared, mine], worth: 1 },
    { bands: [shared, owned], worth: 0.85 },
    { bands: [[...shared, ...owned]], worth: 0.6 },
  ];
  const largest = Math.round(clamp(width * 0.28, smallestCard, largestCard));
  const fitted = plans.map(({ bands, worth }) => {
    for (let card = largest; ; card -= card > 64 ? 4 : 2) {
      const box = table(bands, card, width);
      const over = Math.max(box.width / width, box.height / height);
      if (over <= 1) return { box, merit: card * worth };
      // A table that must scroll begins with what all share.
      if (card <= smallestCard) return { box, merit: bands[0] === theirs ? 0 : 1 / over };
    }
  });
  return fitted.reduce((best, other) => (other.merit > best.merit ? other : best)).box;
}

function table(bands: Family[][], card: number, width: number): Box {
  const gap = Math.max(6, card * 0.16);
  const rows = bands
    .filter((band) => band.length > 0)
    .map((band) => {
      const owners = [...new Set(band.map(({ owner }) => owner))];
      const boxes = owners.flatMap((owner) => {
        const owned = band.filter((family) => family.owner === owner);
        return owner
          ? holding(owned, card, width, gap)
          : owned.map((one) => family(one, card, width, capital(one.label)));
      });
      return flow(boxes, width, gap * 1.3, gap / 2);
    });
  return flow(rows, 0, 0, gap * 0.7);
}

/** One owner's places, under their name. */
function holding(owned: Family[], card: number, width: number, gap: number): Box {
  const [first, second] = owned;
  if (first && !second) return family(first, card, width, `${first.owner}: ${first.label}`);
  const pad = 5;
  const inner = flow(
    owned.map((one) => family(one, card, width - 2 * pad, capital(one.label))),
    width - 2 * pad,
    gap,
    gap / 2,
  );
  const size = { width: inner.width + 2 * pad, height: inner.height + captionHeight + 2 };
  const { spots, captions } = shifted(inner, pad, captionHeight + 2);
  return { ...size, spots, captions: [{ ...size, x: 0, y: 0, text: first?.owner ?? "", frame: true }, ...captions] };
}

function family(of: Family, size: number, width: number, label: string): Box {
  const { places, shape, side } = of;
  const card = Math.round(Math.max(smallestCard - 4, size * scales[side]));
  const boxes = places.map(({ name }): Box => {
    const size = sizeOf(of, card, width);
    return { ...size, spots: [{ ...size, x: 0, y: 0, place: name, shape, card }], captions: [] };
  });
  if (shape === "grid") {
    const columns = new Set(places.map(({ column }) => column)).size;
    const cells = flow(boxes, columns * (card + 3), 3, 3);
    return side === "shared" ? cells : captioned(cells, label, width);
  }
  const gap = Math.max(5, card * 0.12);
  const [first, second] = places;
  if (!second) return captioned(flow(boxes, width, 0, 0), first?.index ? `${label} ${first.index}` : label, width);
  const named = (boxes[0]?.width ?? 0) >= (label.length + 2) * letterWidth && side === "shared";
  if (named)
    return flow(
      boxes.map((box, i) => captioned(box, `${label} ${places[i]?.index}`, width)),
      width,
      gap * 1.4,
      2,
    );
  // The columns of a patience are of no use unless they stand in one line.
  return captioned(flow(boxes, shape === "column" ? Infinity : width, gap, gap), label, width);
}

function sizeOf({ shape, slots, side, places }: Family, card: number, room: number) {
  const height = card * ratio;
  if (shape === "column") return { width: card, height: height + card * strip.column * (slots - 1) };
  if (shape !== "row") return { width: card, height };
  const alone = places.length === 1;
  const open = alone && side === "shared" && slots <= 8;
  const shown = Math.min(slots, alone && side === "shared" ? 16 : 10);
  const width = card + card * (open ? apart : strip.row) * (shown - 1);
  // What a player has taken only grows, and must not crowd out the play.
  const taken = alone && side !== "shared" && slots > 10;
  return {
    width: Math.min(width, open && slots <= 4 ? width : room, taken ? shareOf(room) : width),
    height,
  };
}

/** A width at which four players' places stand side by side. */
function shareOf(room: number): number {
  return Math.max(74, room / 4.8);
}

function captioned(box: Box, text: string, room: number): Box {
  const needed = text.replace(/\{\d\}/, "a name").length * letterWidth + 8;
  const most = text.startsWith("{") ? shareOf(room) : widestCaption;
  const width = Math.max(box.width, Math.min(most, needed));
  const { spots, captions } = shifted(box, (width - box.width) / 2, 0);
  const caption = { x: 0, y: box.height + 2, width, height: captionHeight - 2, text };
  return { width, height: box.height + captionHeight, spots, captions: [...captions, caption] };
}

/** Sets boxes in centred lines, as words are, with the lines as even as their number allows. */
function flow(boxes: Box[], room: number, gap: number, lineGap: number): Box {
  const lengthOf = (line: Box[]) => line.reduce((sum, box) => sum + box.width + gap, -gap);
  const broken = (most: number) => {
    const lines: Box[][] = [];
    for (const box of boxes) {
      const line = lines.at(-1);
      if (line && line.length < most && lengthOf(line) + gap + box.width <= room) line.push(box);
      else lines.push([box]);
    }
    return lines;
  };
  const greedy = broken(boxes.length);
  const even = broken(Math.ceil(boxes.length / greedy.length));
  const lines = even.length === greedy.length ? even : greedy;

  const whole: Box = { width: Math.max(0, ...lines.map(lengthOf)), height: 0, spots: [], captions: [] };
  for (const line of lines) {
    const top = whole.height && whole.height + lineGap;
    let x = (whole.width - lengthOf(line)) / 2;
    for (const box of line) {
      const { spots, captions } = shifted(box, x, top);
      whole.spots.push(...spots);
      whole.captions.push(...captions);
      whole.height = Math.max(whole.height, top + box.height);
      x += box.width + gap;
    }
  }
  return whole;
}

function shifted({ spots, captions }: Box, x: number, y: number) {
  const shift = <T extends Rect>(rect: T): T => ({ ...rect, x: rect.x + x, y: rect.y + y });
  return { spots: spots.map(shift), captions: captions.map(shift) };
}
