import type { Dragged, FreePick, FreePile, FreeView } from "../../api/wire.gen";

/** Cards on their way. `hand` names those that come from the viewer's own. */
export type Carry = Dragged & { hand?: string[]; faceUp?: boolean };

/** A pile as it is drawn. A card that is being carried off leaves a gap. */
export interface Lying extends FreePile {
  key: string;
  gaps: number[];
  /** The seat that is carrying it. */
  carrier?: number;
}

export function indexesOf(pick: FreePick, pile: FreePile): number[] {
  return pick.cards ?? pile.cards.map((_, i) => i);
}

export function pileOf({ piles }: FreeView, id?: number): FreePile | undefined {
  return piles.find((pile) => pile.id === id);
}

/** The picked cards, with "" for each that lies face down. */
export function facesOf(view: FreeView, picks: FreePick[]): string[] {
  return picks.flatMap((pick) => {
    const pile = pileOf(view, pick.pile);
    return pile ? indexesOf(pick, pile).map((i) => pile.cards[i] ?? "") : [];
  });
}

/** Reports whether the picks leave nothing of their piles behind. */
export function areWhole(view: FreeView, picks: FreePick[]): boolean {
  return picks.every(({ pile, cards }) => !cards || cards.length === pileOf(view, pile)?.cards.length);
}

/** The table with all that is being carried, from the lowest pile to the uppermost. */
export function sceneOf(view: FreeView, carries: Carry[]): Lying[] {
  const scene: Lying[] = view.piles.map((pile) => ({ ...pile, key: `${pile.id}`, gaps: [] }));
  for (const [n, { seat, picks = [], count = 0, hand, faceUp, x = 0, y = 0 }] of carries.entries()) {
    const piles = picks.flatMap(({ pile }) => scene.find(({ id }) => id === pile) ?? []);
    const [lead] = piles;
    if (picks.some((pick, i) => pick.version && pick.version !== piles[i]?.version)) continue;
    if (lead && areWhole(view, picks)) {
      const by = { x: x - lead.x, y: y - lead.y };
      for (const pile of piles) Object.assign(pile, { x: pile.x + by.x, y: pile.y + by.y, carrier: seat });
      continue;
    }
    for (const [i, pile] of piles.entries()) pile.gaps = [...pile.gaps, ...indexesOf(picks[i] ?? { pile: 0 }, pile)];
    const cards = lead ? facesOf(view, picks) : (faceUp && hand) || Array<string>(hand?.length ?? count).fill("");
    if (cards.length > 0)
      scene.push({ key: `carry ${seat} ${n}`, x, y, cards, gaps: [], carrier: seat, angle: lead?.angle });
  }
  return scene.sort((a, b) => Number(Boolean(a.carrier)) - Number(Boolean(b.carrier)));
}
