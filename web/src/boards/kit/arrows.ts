import type { Point } from "./gesture";

export const arrows: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** A group's key handler: an arrow moves the focus to the nearest of its buttons that lies that way. */
export function followArrows(event: KeyboardEvent & { currentTarget: HTMLElement }, options?: FocusOptions): void {
  const way = arrows[event.key];
  if (!way || event.altKey || event.metaKey || !(event.target instanceof Element)) return;
  event.preventDefault();
  const from = middleOf(event.target);
  let nearest: { button?: HTMLElement; cost: number } = { cost: Number.POSITIVE_INFINITY };
  for (const button of event.currentTarget.querySelectorAll<HTMLElement>("button:enabled")) {
    const to = middleOf(button);
    const ahead = (to.x - from.x) * way.x + (to.y - from.y) * way.y;
    const aside = Math.abs((to.x - from.x) * way.y - (to.y - from.y) * way.x);
    if (ahead > 1 && ahead + 3 * aside < nearest.cost) nearest = { button, cost: ahead + 3 * aside };
  }
  nearest.button?.focus(options);
}

function middleOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
