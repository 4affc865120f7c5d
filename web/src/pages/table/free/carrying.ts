import { batch, signal } from "@preact/signals";
import type { Drag, FreeArea, FreePile } from "../../../api/wire.gen";
import { placeIn, snapped } from "../../../boards/free/geometry";
import { areWhole, type Carry, pileOf } from "../../../boards/free/scene";
import { targetAt } from "../../../boards/kit/drag";
import type { Point } from "../../../boards/kit/gesture";
import { grab } from "../../../boards/kit/grab";
import { type Cards, type Play, pickOf, topOf } from "./play";

/** Half of the messages that a socket may send. */
const tellMillis = 100;
/** The table forgets a drag that is silent for five seconds. */
const remindMillis = 2000;

/** A drag: what it carries, what the others are told of it, and where it ends. */
export class Carrying {
  readonly carry = signal<Carry>();
  readonly area = signal<FreeArea>();
  /** The `data-drop` of what lies under it. */
  readonly over = signal<string>();
  private drag?: Drag;
  private timer = 0;
  private refused = false;
  private fromHand?: AbortController;

  constructor(private readonly play: Play) {}

  /** A drag takes the top card of a stack, or all that is picked if it begins there. */
  press(down: PointerEvent, pile: FreePile, index?: number): void {
    if (down.button !== 0 || !down.isPrimary) return;
    const { view, camera } = this.play;
    const own = this.play.picks.value.find((pick) => pick.pile === pile.id);
    const inPicks = own && (index === undefined || !own.cards || own.cards.includes(index));
    const one = index === undefined ? topOf(pile) : pickOf(pile, [index]);
    const picks = inPicks ? this.play.picks.value : [one];
    const lead = pileOf(view, picks[0]?.pile) ?? pile;
    const from = areWhole(view, picks) ? lead : placeIn(pile, index ?? 0);
    this.refused = false;
    grab(down, camera, {
      drag: (by, pointer) => {
        if (this.refused) return;
        const at = { x: Math.round(from.x + by.x), y: Math.round(from.y + by.y) };
        this.carry.value = { seat: view.seat, picks, ...at };
        this.moved({ picks, ...at }, pointer);
      },
      end: (dropped) =>
        batch(() => {
          const { x = 0, y = 0 } = this.carry.value ?? {};
          const target = dropped && this.carry.value && targetAt(dropped);
          const told = this.stop();
          // The table is told to let go only if no action is going to, so that the cards do not jump back meanwhile.
          Promise.resolve(target && this.drop({ picks }, target, { x, y })).then((done) => done || this.letGo(told));
        }),
    });
  }

  /** The hand draws its own drag. Others are shown the backs of as many cards. */
  dragHand(card?: string): void {
    this.fromHand?.abort();
    this.play.camera.locked = card !== undefined;
    if (card === undefined) {
      this.letGo(this.stop());
      return;
    }
    const count = this.withPicked(card).length;
    this.fromHand = new AbortController();
    const move = ({ clientX: x, clientY: y, isPrimary }: PointerEvent) => {
      if (isPrimary)
        this.moved(targetAt({ x, y }) ? { count, ...snapped(this.play.camera.placeUnder({ x, y })) } : {}, { x, y });
    };
    addEventListener("pointermove", move, { signal: this.fromHand.signal });
  }

  dropHand(card: string, target: string | undefined, pointer: Point): void {
    if (target) this.drop({ hand: this.withPicked(card) }, target, this.play.camera.placeUnder(pointer));
  }

  pressArea(down: PointerEvent, area: FreeArea): void {
    if (down.button !== 0 || !down.isPrimary) return;
    grab(down, this.play.camera, {
      drag: (by) => (this.area.value = { ...area, ...snapped({ x: area.x + by.x, y: area.y + by.y }) }),
      end: (dropped) => {
        const forget = () => (this.area.value = undefined);
        if (dropped && this.area.value) this.play.feed.act({ do: "area", area: this.area.value }, forget);
        else forget();
      },
    });
  }

  /** Someone else had the cards first. */
  beaten(): void {
    this.refused = true;
    this.stop();
  }

  /** Ends the drag here, and reports whether the table knew of it. */
  stop(): boolean {
    const told = this.timer !== 0;
    clearInterval(this.timer);
    this.timer = 0;
    this.carry.value = this.over.value = undefined;
    return told;
  }

  private letGo(told: boolean): void {
    if (told && !this.timer) this.play.feed.session.send({ type: "drag" });
  }

  private withPicked(card: string): string[] {
    return this.play.held.value.includes(card) ? this.play.held.value : [card];
  }

  private moved(drag: Drag, pointer: Point): void {
    this.drag = drag;
    this.over.value = targetAt(pointer);
    if (this.timer) return;
    let last = { text: "", at: 0 };
    const tell = () => {
      const now = { text: JSON.stringify(this.drag), at: performance.now() };
      if (now.text === last.text && now.at - last.at < remindMillis) return;
      this.play.feed.session.send({ type: "drag", ...this.drag });
      last = now;
    };
    this.timer = setInterval(tell, tellMillis);
    tell();
  }

  private drop(cards: Cards, target: string, at: Point): Promise<boolean> {
    const [kind, number] = target.split("-");
    const pile = kind === "pile" ? pileOf(this.play.view, Number(number)) : undefined;
    return this.play.put(cards, kind === "seat" ? { seat: Number(number) } : pile ? { pile } : { at });
  }
}
