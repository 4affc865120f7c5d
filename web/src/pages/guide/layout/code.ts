// A layout as text, for links and for this browser's storage. Links are kept by others, so it must not change.
import type { Laid } from "../../../api/guide.gen";
import { placeAt } from "./geometry";

const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** From the bottom card up, seven digits each: its place in deck order, x, y, angle and face, in so many bits. */
const fields = [6, 13, 13, 9, 1];
const digitsPerCard = 7;

export function encode(layout: Laid[], deck: string[]): string {
  const bits = layout.flatMap(({ card, x, y, angle, faceDown }) =>
    [deck.indexOf(card), x, y, angle, Number(faceDown)].map((n, i) => n.toString(2).padStart(fields[i] ?? 0, "0")),
  );
  return bits.join("").replace(/.{6}/g, (six) => digits.charAt(Number.parseInt(six, 2)));
}

/** Gives nothing unless the code holds every card of the deck once. */
export function decode(code: string, deck: string[]): Laid[] | undefined {
  if (code.length !== deck.length * digitsPerCard || /[^\w-]/.test(code)) return undefined;
  const bits = [...code.replace(/./g, (digit) => digits.indexOf(digit).toString(2).padStart(6, "0"))];
  const layout = deck.map(() => {
    const [index = 0, x = 0, y = 0, angle = 0, face] = fields.map((n) =>
      Number.parseInt(bits.splice(0, n).join(""), 2),
    );
    return { card: deck[index] ?? "", faceDown: face === 1, ...placeAt({ x, y, angle }) };
  });
  return deck.every((card) => layout.some((laid) => laid.card === card)) ? layout : undefined;
}
