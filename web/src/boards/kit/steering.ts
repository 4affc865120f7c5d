import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import type { Camera } from "./camera";
import type { Point } from "./gesture";

const slack = 8;
const pixelsPerLine = 30;

/**
 * Lets the mouse, its wheel and any number of fingers pan and zoom. A drag is never also a click.
 * With `inForm`, only a pinch steers a camera that has not been moved yet, so that the form still scrolls.
 */
export function useSteering(window: RefObject<HTMLElement | null>, camera: Camera, inForm = false): void {
  useEffect(() => {
    const listeners = new AbortController();
    if (window.current) steer(window.current, camera, inForm, listeners.signal);
    return () => listeners.abort();
  }, [window, camera, inForm]);
}

function steer(element: HTMLElement, camera: Camera, inForm: boolean, signal: AbortSignal): void {
  const pointers = new Map<number, Point>();
  let dragged = false;
  const yields = () => inForm && !camera.manual.peek();
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { x, y } = element.getBoundingClientRect();
    return { x: clientX - x, y: clientY - y };
  };

  function press(event: PointerEvent) {
    if (event.button !== 0) return;
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, pointOf(event));
    dragged = pointers.size > 1;
  }

  function move(event: PointerEvent) {
    const from = pointers.get(event.pointerId);
    if (!from) return;
    const to = pointOf(event);
    dragged ||= Math.hypot(to.x - from.x, to.y - from.y) > slack;
    if (!dragged || (pointers.size === 1 && yields())) return;
    const before = grip([...pointers.values()]);
    pointers.set(event.pointerId, to);
    const after = grip([...pointers.values()]);
    camera.pan(after.x - before.x, after.y - before.y);
    if (before.spread > 0) camera.zoom(after.spread / before.spread, "instant", after);
  }

  function wheel(event: WheelEvent) {
    if (yields() && !event.ctrlKey) return;
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : pixelsPerLine;
    // A pinch on a touchpad comes as a wheel with Ctrl, in much smaller steps.
    const speed = event.ctrlKey && Math.abs(event.deltaY) < 50 ? 0.01 : 0.002;
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) camera.pan(-event.deltaX * unit, 0);
    else camera.zoom(Math.exp(-event.deltaY * unit * speed), "instant", pointOf(event));
  }

  const lift = (event: PointerEvent) => pointers.delete(event.pointerId);
  const click = (event: MouseEvent) => dragged && event.detail > 0 && event.stopPropagation();
  element.addEventListener("pointerdown", press, { signal });
  element.addEventListener("wheel", wheel, { signal, passive: false });
  element.addEventListener("click", click, { signal, capture: true });
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", lift, { signal });
  addEventListener("pointercancel", lift, { signal });
}

/** The middle of the fingers, and how far they are from it. */
function grip(points: Point[]): Point & { spread: number } {
  const mean = (of: (point: Point) => number) => points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const x = mean((point) => point.x);
  const y = mean((point) => point.y);
  return { x, y, spread: mean((point) => Math.hypot(point.x - x, point.y - y)) };
}
