import type { Colour, Shape } from "../api/players.gen";
import { classes } from "../lib/words";

/** Each stands out against white and against the cloth. */
export const markColours: Record<Colour, string> = {
  red: "#c8372d",
  orange: "#cf6412",
  gold: "#9c7a08",
  green: "#3c8a2e",
  teal: "#0e8a8c",
  blue: "#2c6bd1",
  purple: "#8a4cc4",
  slate: "#5d6b7a",
};

const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0z`;
const stem = "M12 12l2.5 9h-5z";

export const markShapes: Record<Shape, string> = {
  star: "M12 2l2.9 6.6 7.1.7-5.4 4.8 1.6 7-6.2-3.7-6.2 3.7 1.6-7L2 9.3l7.1-.7z",
  moon: "M20.5 14.5A9 9 0 1 1 9.5 3.5a7.8 7.8 0 0 0 11 11z",
  heart: "M12 21C5 16 2.5 12.5 2.5 9A5 5 0 0 1 12 7a5 5 0 0 1 9.5 2c0 3.5-2.5 7-9.5 12z",
  diamond: "M12 2l8 10-8 10-8-10z",
  spade: `M12 2c6 5 9 7.5 9 11a4.6 4.6 0 0 1-9 1 4.6 4.6 0 0 1-9-1c0-3.5 3-6 9-11z${stem}`,
  club: `${disc(12, 7, 4.4)}${disc(7.2, 13.5, 4.4)}${disc(16.8, 13.5, 4.4)}M12 8l2.5 13h-5z`,
  crown: "M4.5 19L2.5 6l5.5 5 4-7 4 7 5.5-5-2 13z",
  leaf: "M20 3.5C21 14 16 20 7.5 18.5L5 21.5 3.5 20 6 17C3 9 9 3.5 20 3.5z",
  bolt: "M14.5 1.5L4.5 14H11l-1.5 8.5 10-12.5H13z",
  drop: "M12 2c4 5.5 7 9 7 12.5a7 7 0 0 1-14 0C5 11 8 7.5 12 2z",
  ring: `${disc(12, 12, 9.5)}M7 12a5 5 0 1 0 10 0 5 5 0 1 0-10 0z`,
  triangle: "M12 2.5L21.5 19h-19z",
};

export function partsOfMark(mark: string): [Colour, Shape] {
  return mark.split("-") as [Colour, Shape];
}

/** A player's mark. It is a decoration: a name stands beside it. */
export function Mark({ mark, class: extra }: { mark?: string; class?: string }) {
  const [colour, shape] = partsOfMark(mark ?? "");
  return (
    <span
      class={classes("mark", extra)}
      style={{ background: markColours[colour] }}
      data-mark={mark}
      aria-hidden="true"
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={markShapes[shape]} />
      </svg>
    </span>
  );
}
