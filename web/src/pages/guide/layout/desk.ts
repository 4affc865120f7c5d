import { computed, signal } from "@preact/signals";
import type { Laid } from "../../../api/guide.gen";
import { Camera, type Pace } from "../../../boards/kit/camera";
import { boxOf } from "../../../boards/kit/surface";
import type { Deck } from "../../../cards";
import { stored } from "../../../lib/storage";
import { Work } from "../../../lib/work";
import { decode, encode } from "./code";
import { snapped, withCard } from "./geometry";
import { arranged, type Shape, shuffled } from "./shapes";

export const snapping = stored("guide.snap", true);

function layoutsFor(deck: Deck): Work<string> {
  const read = (code: unknown) => (typeof code === "string" ? code : undefined);
  return new Work(`layouts.${deck}`, { earlier: { keys: [`guide.layout.${deck}`], read } });
}

/** Each deck's layouts, as their codes. */
export const layouts = { nogame: layoutsFor("nogame"), nockwood: layoutsFor("nockwood") };

/** A whole line is too thin to see, so it opens at its first cards. */
const inSightOfLine = 8;

/** One deck on the table, and all that can be done to it. */
export class Desk {
  readonly work: Work<string>;
  /** The layout without the move in hand, from the bottom card up. */
  readonly settled = computed(
    () => decode(this.work.value ?? "", this.cards) ?? shuffled(arranged(this.cards, "Grid")),
  );
  /** The layout while a card is in hand. */
  readonly carried = signal<Laid[] | undefined>(undefined);
  readonly layout = computed(() => this.carried.value ?? this.settled.value);
  readonly selected = signal<string | undefined>(undefined);
  readonly camera = new Camera();
  /** The link that it was opened with held no layout. */
  readonly damaged: boolean;

  /** Its shelf must be ready. A `shared` layout is only visited: changed, it goes on the shelf beside one's own. */
  constructor(
    readonly deck: Deck,
    readonly cards: string[],
    shared: string | null,
  ) {
    this.work = layouts[deck];
    this.work.endVisit();
    this.damaged = shared !== null && !decode(shared, cards);
    if (shared && !this.damaged) {
      if (shared !== this.work.value) this.work.visit(shared);
    } else if (!this.work.value) {
      this.work.start(encode(this.settled.value, cards));
    }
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
    this.start(arranged(this.cards, shape));
    this.fit("glide", this.layout.value.slice(0, shape === "Line" ? inSightOfLine : undefined));
  }

  shuffle(): void {
    this.start(shuffled(this.layout.value));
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
    this.change({ angle }, `turn ${this.selected.value}`);
  }

  lift(): void {
    this.carried.value = this.settled.value;
  }

  /** Changes the selected card. While it is in hand, nothing is settled. */
  change(change: Partial<Laid>, what?: string): void {
    if (!this.current) return;
    const layout = withCard(this.layout.value, this.current.card, change);
    if (this.carried.value) this.carried.value = layout;
    else this.commit(layout, what);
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
    this.carried.value = undefined;
  }

  undo(): void {
    if (!this.work.canUndo) return;
    const before = this.settled.value;
    this.work.undo();
    this.settle();
    const moved = this.layout.value.filter(({ x, y }) => !before.some((laid) => laid.x === x && laid.y === y));
    if (moved.length > 1) this.fit("glide");
  }

  /** Ends a change of the table, which the address then does not describe. */
  settle(): void {
    this.putBack();
    if (location.search) history.replaceState(null, "", location.pathname);
  }

  private start(layout: Laid[]): void {
    this.work.start(encode(layout, this.cards));
    this.settle();
  }

  private commit(layout: Laid[], what?: string): void {
    this.work.edit(encode(layout, this.cards), what);
    this.settle();
  }
}
