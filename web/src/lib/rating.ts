import { number, t } from "./language";

/** "1620" or, while it is unsure, "1620?". */
export function ratingWords({ rating, unsure }: { rating: number; unsure?: boolean }): string {
  const shown = number(rating, { useGrouping: false });
  // Translators: a rating, such as 1620, that is still unsure.
  return unsure ? t("{rating}?", { rating: shown }) : shown;
}
