import { list, number } from "./language";

/** Time in its two largest units, down to minutes: "2 days, 3 hrs", or narrow, "2d 3h". */
export function timeLeft(millis: number, unitDisplay: "short" | "narrow" = "short"): string {
  const minutes = Math.max(1, Math.ceil(millis / 60_000));
  const all = { day: Math.floor(minutes / 1440), hour: Math.floor(minutes / 60) % 24, minute: minutes % 60 };
  const parts = Object.entries(all)
    .slice(all.day > 0 ? 0 : 1, all.day > 0 ? 2 : 3)
    .filter(([, n]) => n > 0)
    .map(([unit, n]) => number(n, { style: "unit", unit, unitDisplay }));
  return unitDisplay === "narrow" ? parts.join(" ") : list(parts, "unit");
}
