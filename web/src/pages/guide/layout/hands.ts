// How pointers and keys move the cards.
import { follow } from "../../../boards/kit/gesture";
import { keyOf } from "../../../ui/keys";
import { arrows, followArrows } from "../arrows";
import type { Desk } from "./desk";
import { boxOf, pitch } from "./geometry";

/** A second finger makes a pinch of a press, but does not break a drag that has begun. */
export function grab(desk: Desk, card: string, down: PointerEvent): void {
  if (down.button !== 0 || !down.isPrimary) return;
  if (desk.selected.value !== card) desk.drop();
  desk.selected.value = card;
  const start = desk.current;
  if (!start) return;
  const { camera } = desk;
  const listeners = new AbortController();
  let dragging = false;
  const release = () => {
    camera.locked = false;
    listeners.abort();
  };
  camera.locked = true;
  const stop = follow(down, {
    drag({ x, y }) {
      if (!desk.carried.value) desk.lift();
      dragging = true;
      desk.change({ x: start.x + (x - down.clientX) / camera.scale, y: start.y + (y - down.clientY) / camera.scale });
    },
    end(dropped) {
      release();
      if (dropped) desk.drop();
      else desk.putBack();
    },
  });
  const pinch = (other: PointerEvent) => {
    if (dragging || other.pointerId === down.pointerId) return;
    stop();
    release();
  };
  addEventListener("pointerdown", pinch, { signal: listeners.signal });
}

const turnDegrees = 15;
const stepsPerCard = 4;

export function press(desk: Desk, event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const laid = desk.current;
  const key = keyOf(event);
  const way = arrows[event.key];
  if (!laid || event.altKey || event.ctrlKey || event.metaKey) return;
  if (way && desk.carried.value) {
    event.preventDefault();
    const part = event.shiftKey ? 1 / stepsPerCard : 1;
    const step = { x: way.x * pitch.x * part, y: way.y * pitch.y * part };
    desk.change({ x: laid.x + step.x, y: laid.y + step.y });
  } else if (way) followArrows(event, { preventScroll: true });
  else if (key === "r") desk.turnTo(laid.angle + (event.shiftKey ? -turnDegrees : turnDegrees));
  else if (key === "f") desk.flip();
  else if (key === "escape") desk.putBack();
  if (way) reveal(desk);
}

export function reveal(desk: Desk): void {
  if (desk.current) desk.camera.reveal(boxOf([desk.current]), "glide");
}
