// A table on which cards lie anywhere, and which pans and zooms. A card is 100 by 140 on it.
import "./surface.css";
import type { ComponentChildren, ComponentProps, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../lib/words";
import type { Box, Camera } from "./camera";
import type { Point } from "./gesture";
import { useSize } from "./size";
import { useSteering } from "./steering";

export const cardSize = { x: 100, y: 140 };

export function turned({ x, y }: Point, degrees: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return { x: x * Math.cos(radians) - y * Math.sin(radians), y: x * Math.sin(radians) + y * Math.cos(radians) };
}

/** Holds cards at these places however they are turned. */
export function boxOf(places: Point[]): Box {
  const margin = 100;
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

interface Mounting {
  /** The part of the window that nothing covers, if not all of it. */
  clear?: RefObject<HTMLElement | null>;
  /** See `useSteering`. */
  inForm?: boolean;
}

/** Puts a camera on a table within a window, and lets the player steer it. `aim` is called whenever either changes size. */
export function useSurface<Window extends HTMLElement>(camera: Camera, whole: Box, aim: () => void, how?: Mounting) {
  const window = useRef<Window>(null);
  const table = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(how?.clear ?? window);
  useSteering(window, camera, how?.inForm);
  useLayoutEffect(() => {
    if (!table.current || width === 0) return;
    camera.mount(table.current, whole, width, height);
    aim();
  }, [camera, width, height, whole.right, whole.bottom]);
  return { window, table };
}

interface SurfaceProps extends Omit<ComponentProps<"fieldset">, "class" | "role" | "ref"> {
  camera: Camera;
  /** The length of the table's sides. */
  side: number;
  /** Points the camera at what matters. It is not called once the player has steered. */
  aim(): void;
  class?: string;
  children: ComponentChildren;
}

export function Surface({ camera, side, aim, class: extra, children, ...rest }: SurfaceProps) {
  const whole = { left: 0, top: 0, right: side, bottom: side };
  const { window, table } = useSurface<HTMLFieldSetElement>(camera, whole, () => camera.manual.peek() || aim());
  return (
    <fieldset ref={window} class={classes("surface", extra)} {...rest}>
      <div ref={table} style={{ width: `${side}px`, height: `${side}px` }}>
        {children}
      </div>
    </fieldset>
  );
}

interface PieceProps extends Omit<ComponentProps<"button">, "class" | "role" | "style"> {
  /** Its middle, and degrees clockwise. */
  at: Point & { angle?: number };
  depth: number;
  state?: "selected" | "lifted";
  class?: string;
}

/** Something of a card's size that lies on a Surface. It glides when its place changes. */
export function Piece({ at: { x, y, angle = 0 }, depth, state, class: extra, ...rest }: PieceProps) {
  return (
    <button
      type="button"
      class={classes("bare piece", state, extra)}
      style={{ transform: `translate(${x}px, ${y}px) rotate(${angle}deg)`, zIndex: depth }}
      {...rest}
    />
  );
}
