import type { Camera } from "./camera";
import { follow, type Point } from "./gesture";

interface Grab {
  hold?(): void;
  /** `by` is how far it has come, in the table's lengths, and `pointer` is on the screen. */
  drag(by: Point, pointer: Point): void;
  /** With the pointer's place, if it was a drag that was not cancelled. */
  end(dropped?: Point): void;
}

/**
 * Follows a press on something that lies on a Surface, and holds the camera still meanwhile.
 * A second finger makes a pinch of a press, but does not break a drag that has begun.
 */
export function grab(down: PointerEvent, camera: Camera, on: Grab): void {
  const listeners = new AbortController();
  let dragging = false;
  const release = (dropped?: Point) => {
    camera.locked = false;
    listeners.abort();
    on.end(dropped);
  };
  camera.locked = true;
  const stop = follow(down, {
    hold: on.hold,
    drag(pointer) {
      dragging = true;
      on.drag({ x: (pointer.x - down.clientX) / camera.scale, y: (pointer.y - down.clientY) / camera.scale }, pointer);
    },
    end: release,
  });
  const pinch = (other: PointerEvent) => {
    if (dragging || other.pointerId === down.pointerId) return;
    stop();
    release();
  };
  addEventListener("pointerdown", pinch, { signal: listeners.signal });
}
