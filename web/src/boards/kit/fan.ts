/** Where each card of a hand lies, in pixels from the hand's top left. */
export interface Fan {
  slots: { x: number; y: number; angle: number }[];
  height: number;
}

const ratio = 7 / 5;
/** The strip of each card that stays uncovered is a touch target. */
const touch = 44;
/** The foot of the front row is out of sight, as in a hand held at the table's edge. */
const shown = 0.96;

/** Lays out `count` cards, in as few rows as leave each one easy to touch. */
export function fan(count: number, width: number, card: number, maxRows: number): Fan {
  const room = Math.max(0, width - card);
  const rows = Math.max(1, Math.min(maxRows, Math.ceil(count / (Math.floor(room / touch) + 1))));
  const perRow = Math.ceil(count / rows);
  const step = Math.min(card * 0.8, room / Math.max(1, perRow - 1));
  const rowStep = Math.max(touch + 8, card * 0.62);
  const bend = Math.min(2.2, 10 / Math.max(1, perRow)) / (rows > 1 ? 2 : 1);
  const slots = Array.from({ length: count }, (_, i) => {
    const row = Math.floor(i / perRow);
    const offset = (i % perRow) - (Math.min(perRow, count - row * perRow) - 1) / 2;
    const angle = offset * bend;
    const sag = (Math.abs(offset * step) * Math.sin((Math.abs(angle) * Math.PI) / 180)) / 2;
    return { x: room / 2 + offset * step, y: row * rowStep + sag, angle };
  });
  return { slots, height: card * ratio * shown + (rows - 1) * rowStep };
}

/** The slot nearest to a card whose top left is at x, y. */
export function nearestSlot({ slots }: Fan, x: number, y: number): number {
  const distances = slots.map((slot) => Math.hypot(slot.x - x, slot.y - y));
  return distances.indexOf(Math.min(...distances));
}
