export interface Point {
  x: number;
  y: number;
}

interface Gesture {
  hold?(): void;
  /** Called for every movement once the pointer has left its starting place. */
  drag?(point: Point): void;
  /** Called once at the end: with the point of release if it was a drag that was not cancelled. */
  end?(dropped?: Point): void;
}

const holdMillis = 500;
const slack = 8;

/**
 * Follows one pointer from `down` until it lifts, deaf to all others. It listens on the window, so
 * redrawing the element does not end it. After a hold or a drag no click follows. Returns a way to stop it.
 */
export function follow(down: PointerEvent, gesture: Gesture): () => void {
  const listeners = new AbortController();
  let state: "pressed" | "held" | "dragged" = "pressed";
  const timer = setTimeout(() => {
    if (!gesture.hold) return;
    state = "held";
    gesture.hold();
  }, holdMillis);
  const stop = () => {
    clearTimeout(timer);
    listeners.abort();
  };
  const on = (type: "pointermove" | "pointerup" | "pointercancel", handle: (point: Point) => void) =>
    addEventListener(
      type,
      (event) => event.pointerId === down.pointerId && handle({ x: event.clientX, y: event.clientY }),
      {
        signal: listeners.signal,
      },
    );

  on("pointermove", (point) => {
    if (state === "pressed" && Math.hypot(point.x - down.clientX, point.y - down.clientY) > slack) {
      clearTimeout(timer);
      state = "dragged";
    }
    if (state === "dragged") gesture.drag?.(point);
  });
  on("pointerup", (point) => {
    stop();
    if (state !== "pressed") swallowClick();
    gesture.end?.(state === "dragged" ? point : undefined);
  });
  on("pointercancel", () => {
    stop();
    gesture.end?.();
  });
  return stop;
}

// The click of a release comes before the next press or key, if it comes at all.
function swallowClick(): void {
  const listeners = new AbortController();
  const options = { capture: true, signal: listeners.signal };
  addEventListener(
    "click",
    (event) => {
      if (event.detail > 0) event.stopPropagation();
      listeners.abort();
    },
    options,
  );
  addEventListener("pointerdown", () => listeners.abort(), options);
}
