import type { Deck } from "../../cards";

/** A theme as its file has it, complete. docs/studio.md describes the keys. */
export interface Spec {
  name: string;
  deck: Deck;
  paper: string;
  ink: string;
  low?: Look;
  mid?: Look;
  high?: Look;
  notes?: Record<string, { name: string; path: string }>;
  suits?: Record<string, { colour: string; path: string }>;
  back: Look;
}

export interface Look {
  name?: string;
  colour: string;
  pattern?: string;
  pattern_colour?: string;
  image?: string;
}

export interface Finding {
  check: string;
  ok: boolean;
  detail: string;
  advice?: string;
  mend?: { table: string; colour: string };
  rename?: { table: string; name: string };
}

export interface Vision {
  name: string;
  matrix: number[][];
}

/** What the server offers to choose from. */
export interface Choices {
  patterns: string[];
  visions: Vision[];
  cards: Record<Deck, string[]>;
}

export const harmonyKeys = ["low", "mid", "high"] as const;
export const lookKeys = [...harmonyKeys, "back"] as const;
export const noteKeys = ["circle", "square", "hexagon", "cross"];
export const suitKeys = ["hearts", "coins", "diamonds", "shields", "spades", "flags"];

/** Returns the spec with new values in one of its tables, named as in the file: "low", "suits.coins". */
export function withValues<T extends object>(spec: T, table: string, values: object): T {
  if (table === "") return { ...spec, ...values };
  const [key = "", ...rest] = table.split(".");
  const inner = (spec as Record<string, object | undefined>)[key] ?? {};
  return { ...spec, [key]: withValues(inner, rest.join("."), values) };
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
