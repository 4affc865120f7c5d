import { batch, signal } from "@preact/signals";
import type { FreeArea, FreePick, FreePile, FreeView } from "../../../api/wire.gen";
import { isFaceDown, placeIn, snapped } from "../../../boards/free/geometry";
import { areWhole, type Carry, pileOf } from "../../../boards/free/scene";
import { Camera } from "../../../boards/kit/camera";
import type { Point } from "../../../boards/kit/gesture";
import type { Feed, FreeAction } from "./feed";

/** Cards of the table, or of the player's hand. */
export type Cards = { picks: FreePick[]; hand?: undefined } | { hand: string[]; picks?: undefined };

/** Where cards are put. */
export type Target = { pile: FreePile; under?: boolean } | { seat: number } | { at: Point };

/** A dialog that is open. */
export type Asking =
  | { for: "more" | "note" | "talk" | "people" | "menu" | "set-up" }
  | { for: "deal" | "draw"; pile: FreePile }
  | { for: "search"; pile: FreePile; cards: string[] }
  | { for: "seat"; seat: number }
  | { for: "area"; area: FreeArea };

const nudgeStep = 30;

/** One player's hands at a free table: what they have picked, and what a tap then does. */
export class Play {
  readonly camera = new Camera();
  readonly picks = signal<FreePick[]>([]);
  /** The picked cards of the hand, in the order in which they will go down. */
  readonly held = signal<string[]>([]);
  /** What the next tap on the table means, if not the usual. */
  readonly mode = signal<"adding" | "moving">();
  /** How cards of the hand are played. */
  readonly faceUp = signal(true);
  /** Cards that have been put down, and are drawn there until the table answers. */
  readonly landing = signal<Carry[]>([]);
  readonly asking = signal<Asking>();
  private nudging = false;

  constructor(readonly feed: Feed) {}

  /** There is one from the first update on, before which nothing is drawn. */
  get view(): FreeView {
    return this.feed.update.value?.view as FreeView;
  }

  /** The hand, less what is on its way out. */
  get hand(): string[] {
    return without(
      this.view.hand,
      this.landing.value.flatMap(({ hand }) => hand ?? []),
    );
  }

  get picked(): Cards | undefined {
    if (this.held.value.length > 0) return { hand: this.held.value };
    return this.picks.value.length > 0 ? { picks: this.picks.value } : undefined;
  }

  /** Lets go of whatever has moved since it was picked. A whole pile stays picked while it is there. */
  catchUp(): void {
    this.held.value = without(this.held.value, without(this.held.value, this.view.hand));
    this.picks.value = this.picks.value.flatMap((pick) => {
      const { version } = pileOf(this.view, pick.pile) ?? {};
      return version && (!pick.cards || version === pick.version) ? { ...pick, version } : [];
    });
    if (!this.picked) this.mode.value = undefined;
  }

  clear(): void {
    batch(() => {
      this.picks.value = [];
      this.held.value = [];
      this.mode.value = undefined;
    });
  }

  /** Does something, and lets go of what was picked for it. */
  finish(action: FreeAction): Promise<boolean> {
    this.clear();
    return this.feed.act(action);
  }

  tapHand(card: string, again: boolean, hurried: boolean): void {
    if (again && hurried) return;
    const held = again ? without(this.held.value, [card]) : [...this.held.value, card];
    this.clear();
    this.held.value = held;
  }

  /** Loose cards are picked one after another, as in the hand. A stack takes the place of what was picked. */
  tap(pile: FreePile, index: number | undefined, adding: boolean): void {
    const { picked } = this;
    if (picked && (picked.hand || this.mode.value === "moving")) return void this.put(picked, { pile });
    const isStack = (one?: FreePile) => one && !one.spread && one.cards.length > 1;
    const own = this.picks.value.find((pick) => pick.pile === pile.id);
    let others = this.picks.value.filter((pick) => pick !== own);
    const stacks = isStack(pile) || others.some((pick) => isStack(pileOf(this.view, pick.pile)));
    if (stacks && !adding && this.mode.value !== "adding") others = [];
    const before = own ? (own.cards ?? pile.cards.map((_, i) => i)) : [];
    const cards =
      index === undefined ? undefined : before.includes(index) ? before.filter((i) => i !== index) : [...before, index];
    this.picks.value = (cards ? cards.length > 0 : !own) ? [...others, pickOf(pile, cards)] : others;
  }

  /** `at` is on the table. */
  tapCloth(at: Point): void {
    const { picked } = this;
    if (picked && (picked.hand || this.mode.value === "moving")) this.put(picked, { at });
    else this.clear();
  }

  tapArea(area: FreeArea): void {
    if (this.held.value.length > 0 || this.mode.value === "moving") this.tapCloth(area);
    else this.asking.value = { for: "area", area };
  }

  /** A key that is held down slides a pile no faster than the table takes actions. */
  async nudge(pile: FreePile, way: Point): Promise<void> {
    if (this.nudging) return;
    this.nudging = true;
    const picks = this.picks.value.some((pick) => pick.pile === pile.id) ? this.picks.value : [pickOf(pile)];
    await this.feed.act({ do: "shift", picks, x: way.x * nudgeStep, y: way.y * nudgeStep });
    setTimeout(() => (this.nudging = false), 100);
  }

  put(cards: Cards, target: Target): Promise<boolean> {
    const { seat } = this.view;
    // Cards that are put back where they were have not been moved.
    if ("seat" in target ? cards.hand && target.seat === seat : "pile" in target && isTopOf(target, cards, this.view)) {
      this.clear();
      return Promise.resolve(false);
    }
    if ("seat" in target) return this.finish({ do: "move", ...cards, seat: target.seat });

    const onto = "pile" in target ? target.pile : undefined;
    const at = snapped("pile" in target ? placeIn(target.pile, target.pile.cards.length) : target.at);
    const faceUp = this.faceUp.value && !(onto && isFaceDown(onto));
    const lead = pileOf(this.view, cards.picks?.[0]?.pile);
    const action: FreeAction =
      !onto && lead && cards.picks && cards.picks.length > 1 && areWhole(this.view, cards.picks)
        ? { do: "shift", picks: cards.picks, x: at.x - lead.x, y: at.y - lead.y }
        : { do: "move", ...cards, ...("pile" in target ? { pile: onto?.id, under: target.under } : at) };
    if (cards.hand) action.face = faceUp ? "up" : "down";

    const carry = { seat, ...cards, ...at, faceUp };
    return batch(() => {
      this.clear();
      this.landing.value = [...this.landing.value, carry];
      return this.feed.act(action, () => (this.landing.value = this.landing.value.filter((other) => other !== carry)));
    });
  }
}

function isTopOf({ pile, under }: { pile: FreePile; under?: boolean }, { picks }: Cards, view: FreeView): boolean {
  const [pick] = picks ?? [];
  if (under || picks?.length !== 1 || !pick || pick.pile !== pile.id) return false;
  return areWhole(view, picks) || pick.cards?.join() === `${pile.cards.length - 1}`;
}

export function pickOf({ id = 0, version }: FreePile, cards?: number[]): FreePick {
  return { pile: id, version, cards };
}

export function topOf(pile: FreePile): FreePick {
  return pickOf(pile, [pile.cards.length - 1]);
}

/** Takes one card away for each that is leaving. */
function without(cards: string[], leaving: string[]): string[] {
  const left = [...cards];
  for (const card of leaving) if (left.includes(card)) left.splice(left.lastIndexOf(card), 1);
  return left;
}
