import { useRef } from "preact/hooks";

/**
 * Handlers for a button that acts as a finger lands, which is sooner than a click and works with other
 * fingers down. Keyboards and screen readers still click it.
 */
export function usePress(act: (at: number) => void) {
  const landed = useRef(false);
  return {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      landed.current = true;
      act(event.timeStamp);
    },
    // Focus stays where it was, or the next Space would press this button instead of flipping.
    onMouseDown: (event: MouseEvent) => event.preventDefault(),
    onKeyDown() {
      landed.current = false;
    },
    onClick(event: MouseEvent) {
      if (!landed.current) act(event.timeStamp);
      landed.current = false;
    },
  };
}
