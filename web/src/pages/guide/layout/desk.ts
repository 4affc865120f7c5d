import { batch, signal } from "@preact/signals";
import type { Laid } from "../../../api/guide.gen";
import { Camera, type Pace } from "../../../boards/kit/camera";
import type { Deck } from "../../../cards";
import { load, save, stored } from "../../../lib/storage";
import { decode, encode } from "./code";
import { boxOf, snapped, withCard } from "./geometry";
import { arranged, type Shape, shuffled } from "./shapes";

export const snapping = stored("guide.snap", true);

const maxUndos = 200;
/** A whole line is too thin to see, so it opens at its first cards. */
const inSightOfLine = 8;

/** A camera that stands still while a card is in hand. */
class DeskCamera extends Camera {
  locked = false;

  override pan(...move: Parameters<Camera["pan"]>): void {
    if (!this.locked) super.pan(...move);
  }

  override zoom(...move: Parameters<Camera["zoom"]>): void {
    if (!this.locked) super.zoom(...move);
  }
}

/** One deck on the table, and all that can be done to it. */
export class Desk {
  /** From the bottom card up. */
  readonly layout = signal<Laid[]>([]);
  readonly past = signal<Laid[][]>([]);
  readonly selected = signal<string | undefined>(undefined);
  /** The layout as it was before the card in hand was picked up. */
  readonly beforeLift = signal<Laid[] | undefined>(undefined);
  readonly camera = new DeskCamera();
  /** The link that it was opened with held no layout. */
  readonly damaged: boolean;
  private turning?: string;

  /** A `shared` layout lies over the one kept in this browser, which Undo brings back. */
  constructor(
    readonly deck: Deck,
    readonly cards: string[],
    shared: string | null,
  ) {
    const kept = decode(load(`guide.layout.${deck}`, ""), cards);
    const linked = shared === null ? undefined : decode(shared, cards);
    this.damaged = shared !== null && !linked;
    this.layout.value = linked ?? kept ?? shuffled(arranged(cards, "Grid"));
    if (linked && kept) this.past.value = [kept];
  }

  /** The selected card as it lies. */
  get current(): Laid | undefined {
    return this.layout.value.find(({ card }) => card === this.selected.value);
  }

  get link(): string {
    return `/guide/layout/${this.deck}?cards=${encode(this.layout.value, this.cards)}`;
  }

  fit(pace: Pace, cards = this.layout.value): void {
    this.camera.frame(boxOf(cards), pace, 0, 1);
  }

  arrange(shape: Shape): void {
    this.commit(arranged(this.cards, shape));
    this.fit("glide", this.layout.value.slice(0, shape === "Line" ? inSightOfLine : undefined));
  }

  shuffle(): void {
    this.commit(shuffled(this.layout.value));
  }

  flipAll(): void {
    const faceDown = this.layout.value.every((laid) => !laid.faceDown);
    this.commit(this.layout.value.map((laid) => ({ ...laid, faceDown })));
  }

  flip(): void {
    this.change({ faceDown: !this.current?.faceDown });
  }

  /** Turns of one card in a row are undone together. */
  turnTo(angle: number): void {
    const again = this.turning === this.selected.value;
    this.change({ angle });
    if (this.beforeLift.value) return;
    if (again) this.past.value = this.past.value.slice(0, -1);
    this.turning = this.selected.value;
  }

  lift(): void {
    this.beforeLift.value = this.layout.value;
  }

  /** Changes the selected card. While it is in hand, nothing is settled. */
  change(change: Partial<Laid>): void {
    if (!this.current) return;
    const layout = withCard(this.layout.value, this.current.card, change);
    if (this.beforeLift.value) this.layout.value = layout;
    else this.commit(layout);
  }

  drop(): void {
    const [dropped, layout] = [this.current, this.layout.value];
    this.putBack();
    const from = this.current;
    if (!dropped || !from || layout === this.layout.value) return;
    const moved = dropped.x !== from.x || dropped.y !== from.y;
    this.commit(moved && snapping.value ? snapped(layout, dropped, from) : layout);
  }

  putBack(): void {
    this.layout.value = this.beforeLift.value ?? this.layout.value;
    this.beforeLift.value = undefined;
  }

  undo(): void {
    this.putBack();
    const [last, now] = [this.past.value.at(-1), this.layout.value];
    if (!last) return;
    this.settle(last, this.past.value.slice(0, -1));
    const moved = last.filter(({ x, y }) => !now.some((laid) => laid.x === x && laid.y === y));
    if (moved.length > 1) this.fit("glide");
  }

  private commit(layout: Laid[]): void {
    this.putBack();
    this.settle(layout, [...this.past.value, this.layout.value].slice(-maxUndos));
  }

  private settle(layout: Laid[], past: Laid[][]): void {
    batch(() => {
      this.layout.value = layout;
      this.past.value = past;
    });
    this.turning = undefined;
    save(`guide.layout.${this.deck}`, encode(layout, this.cards));
    // The address no longer describes the table.
    if (location.search) history.replaceState(null, "", location.pathname);
  }
}
