// Ways to sort a hand that several boards offer.
import type { HandSort } from "./arrangement";

/** Along the Scale, by the card's notation. */
export const byNote: HandSort = {
  name: "Note",
  key(card) {
    const [, type = "", quadrant] = /^.([TNPF])(\d)$/.exec(card) ?? [];
    if (quadrant) return Number(quadrant) * 4 + "TNPF".indexOf(type);
    return card === "DB" ? 99 : card.endsWith("S") ? 0 : 98;
  },
};

export const bySmallSymbol: HandSort = {
  name: "small symbol",
  key: (card) => ["He", "Co", "Di", "Sh", "Sp", "Fl"].indexOf(card.slice(3)),
};

export const byRank: HandSort = { name: "rank", key: (card) => "23456789TJQKA".indexOf(card.charAt(0)) };
