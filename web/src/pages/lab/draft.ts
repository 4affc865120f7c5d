import type { GameInfo } from "../../api/wire.gen";
import { stored } from "../../lib/storage";

export interface Variant {
  players: number;
  options: Record<string, string>;
}

/** A study as the form has it. */
export interface Draft {
  question: string;
  game: string;
  /** The figure with which the answer opens. */
  measure: string;
  bot: string;
  games: number;
  /** Whether to add the samples for skill and drama. */
  deep: boolean;
  variants: Variant[];
}

export const mostVariants = 8;
const standard: Variant = { players: 2, options: {} };

export function newDraft(game: string): Draft {
  return { question: "", game, measure: "turns", bot: "easy", games: 10_000, deep: true, variants: [standard] };
}

export const draft = stored("lab.draft", newDraft(""));
/** The text of the study, once someone has chosen to edit it as a file. */
export const file = stored("lab.file", "");
export const editor = stored<"form" | "file">("lab.editor", "form");

/** The options that are not at their defaults, as [option, value]. */
function changes(game: GameInfo, variant: Variant) {
  return game.options.flatMap((option) => {
    const value = variant.options[option.name] ?? option.default;
    return value === option.default ? [] : [[option, value] as const];
  });
}

/** Names each variant by what sets it apart, and no two alike. */
export function variantNames(game: GameInfo, variants: Variant[]): string[] {
  const longest = 54;
  const tablesDiffer = variants.some(({ players }) => players !== 2);
  const names = variants.map((variant) => {
    const parts = changes(game, variant).map(
      ([option, value]) => `${option.label}: ${option.choices?.find((c) => c.value === value)?.label ?? value}`,
    );
    if (tablesDiffer) parts.unshift(`${variant.players} players`);
    const name = parts.join(", ") || "Standard rules";
    return name.length > longest ? `${name.slice(0, longest - 1)}…` : name;
  });
  return names.map((name, i) => (names.indexOf(name) === i ? name : `${name} (${i + 1})`));
}

/** Writes the draft as a study file. */
export function toSource(game: GameInfo, { question, measure, bot, games, deep, variants }: Draft): string {
  const names = variantNames(game, variants);
  const lines = question.trim() ? [`question = ${quote(question.trim())}`] : [];
  lines.push(`game = ${quote(game.name)}`, `bots = ${quote(bot)}`, `games = ${games}`);
  lines.push(`measures = [${[...new Set([measure, "turns", "first-seat", "stalls"])].map(quote).join(", ")}]`);
  if (!deep) lines.push("skill.games = 0", "drama.games = 0");
  variants.forEach((variant, i) => {
    lines.push("", "[[arm]]", `name = ${quote(names[i] ?? "")}`, `players = ${variant.players}`);
    lines.push(...changes(game, variant).map(([option, value]) => `${option.name} = ${quote(value)}`));
  });
  return `${lines.join("\n")}\n`;
}

/** JSON's escapes are TOML's too, and TOML wants one more. */
function quote(text: string): string {
  return JSON.stringify(text).replaceAll("\x7f", "\\u007f");
}
