import { number, t } from "../../../lib/language";
import { stored } from "../../../lib/storage";

export interface Progress {
  streak: number;
  best: number;
  /** The latest right answers against the clock, in milliseconds. */
  times: number[];
}

const timesKept = 20;

const kept = stored<Record<string, Partial<Progress> | null>>("guide.practice", {});

export function progressOf(drill: string): Progress {
  const { streak, best, times } = kept.value[drill] ?? {};
  return {
    streak: Number(streak) || 0,
    best: Number(best) || 0,
    times: Array.isArray(times) ? times.filter(Number.isFinite) : [],
  };
}

/** How one question was answered. */
export interface Reply {
  right: boolean;
  millis?: number;
}

export function record(drill: string, { right, millis }: Reply): void {
  const before = progressOf(drill);
  const streak = right ? before.streak + 1 : 0;
  const times = right && millis !== undefined ? [...before.times, millis].slice(-timesKept) : before.times;
  kept.value = { ...kept.value, [drill]: { streak, best: Math.max(before.best, streak), times } };
}

export function seconds(millis: number): string {
  return t("{seconds} s", { seconds: number(millis / 1000, { minimumFractionDigits: 2, maximumFractionDigits: 2 }) });
}
