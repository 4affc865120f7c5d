// How pointers and keys move the cards.

import { arrows, followArrows } from "../../../boards/kit/arrows";
import { grab } from "../../../boards/kit/grab";
import { boxOf } from "../../../boards/kit/surface";
import { keyOf } from "../../../ui/keys";
import type { Desk } from "./desk";
import { pitch } from "./geometry";

export function carry(desk: Desk, card: string, down: PointerEvent): void {
  if (down.button !== 0 || !down.isPrimary) return;
  if (desk.selected.value !== card) desk.drop();
  desk.selected.value = card;
  const start = desk.current;
  if (!start) return;
  grab(down, desk.camera, {
    drag({ x, y }) {
      if (!desk.carried.value) desk.lift();
      desk.change({ x: start.x + x, y: start.y + y });
    },
    end: (dropped) => (dropped ? desk.drop() : desk.putBack()),
  });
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
