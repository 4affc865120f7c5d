import { signal } from "@preact/signals";
import { clamp } from "../../lib/clamp";
import type { Point } from "./gesture";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The scale at which a card, 100 px wide at full size, is as wide as a finger needs. */
export const touchable = 0.44;
/** Following play never comes closer than this, though a player may. */
const comfortable = 0.68;
const closest = 1.8;
const padding = 6;

/** How the picture gets to a new place: with the hand, smoothly, or once a card has landed. */
export type Pace = "instant" | "glide" | "after-flight";

/** Which part of the table is in sight. It moves the table's element itself, so that panning redraws nothing. */
export class Camera {
  /** The player has moved it, so it keeps their zoom. */
  readonly manual = signal(false);
  /** It stands still for the player, as while a card is in hand. */
  locked = false;
  private element?: HTMLElement;
  private table: Box = { left: 0, top: 0, right: 1, bottom: 1 };
  private width = 0;
  private height = 0;
  private x = 0;
  private y = 0;
  private zoomed = 1;

  get scale(): number {
    return this.zoomed;
  }

  /** The place on the table that lies under a point of the screen. */
  placeUnder({ x, y }: Point): Point {
    const { left = 0, top = 0, width = 1 } = this.element?.getBoundingClientRect() ?? {};
    // Measured, because the picture may still be gliding.
    const scale = width / this.table.right;
    return { x: (x - left) / scale, y: (y - top) / scale };
  }

  /** `width` and `height` are those of the window on the table. */
  mount(element: HTMLElement, table: Box, width: number, height: number): void {
    this.x += (width - this.width) / 2;
    this.y += (height - this.height) / 2;
    Object.assign(this, { element, table, width, height });
    this.apply("instant");
  }

  pan(across: number, down: number, pace: Pace = "instant"): void {
    if (this.locked) return;
    this.manual.value = true;
    this.x += across;
    this.y += down;
    this.apply(pace);
  }

  /** Zooms about a point of the window, by default its middle. */
  zoom(factor: number, pace: Pace, at: Point = { x: this.width / 2, y: this.height / 2 }): void {
    if (this.locked) return;
    const scale = clamp(this.zoomed * factor, Math.min(this.scaleFor(this.table), touchable), closest);
    this.x = at.x - ((at.x - this.x) * scale) / this.zoomed;
    this.y = at.y - ((at.y - this.y) * scale) / this.zoomed;
    this.zoomed = scale;
    this.pan(0, 0, pace);
  }

  /** Centres a box, as large as fits, but at no smaller a scale than `least`. */
  frame(box: Box, pace: Pace, least = 0, most = comfortable): void {
    this.zoomed = clamp(this.scaleFor(box), least, most);
    this.x = (this.width - (box.left + box.right) * this.zoomed) / 2;
    this.y = (this.height - (box.top + box.bottom) * this.zoomed) / 2;
    this.apply(pace);
  }

  /** Pans no further than it must to show a box, or to fill the window with it. */
  reveal({ left, top, right, bottom }: Box, pace: Pace): void {
    const within = (offset: number, from: number, to: number, length: number) => {
      const ends = [padding - from * this.zoomed, length - padding - to * this.zoomed];
      return clamp(offset, Math.min(...ends), Math.max(...ends));
    };
    this.x = within(this.x, left, right, this.width);
    this.y = within(this.y, top, bottom, this.height);
    this.apply(pace);
  }

  private scaleFor({ left, top, right, bottom }: Box): number {
    const fit = Math.min((this.width - 2 * padding) / (right - left), (this.height - 2 * padding) / (bottom - top));
    return Math.max(fit, 0.01);
  }

  private apply(pace: Pace): void {
    // The table cannot be lost: its edge comes no further in than this.
    const kept = (offset: number, extent: number, length: number) => {
      const spare = length - extent * this.zoomed;
      const slack = this.manual.peek() ? length / 4 : padding;
      return spare > 2 * slack ? spare / 2 : clamp(offset, spare - slack, slack);
    };
    this.x = kept(this.x, this.table.right, this.width);
    this.y = kept(this.y, this.table.bottom, this.height);
    if (!this.element) return;
    this.element.dataset.pace = pace;
    this.element.style.setProperty("--zoom", this.zoomed.toFixed(1));
    this.element.style.transform = `translate(${this.x}px, ${this.y}px) scale(${this.zoomed})`;
  }
}
