import type { Measure } from "../../api/lab.gen";
import type { GameInfo } from "../../api/wire.gen";
import { nearestPlayers } from "../../lib/games";
import { count } from "../../lib/words";
import { Work } from "../../lib/work";

export interface Variant {
  players: number;
  options: Record<string, string>;
}

/** A study as the form has it. */
export interface Draft {
  question: string;
  game: string;
  /** The measure with which the answer opens. */
  measure: string;
  bot: string;
  games: number;
  /** Whether to add the samples for skill and drama. */
  deep: boolean;
  /** Empty until one is changed: the game then has its standard rules. */
  variants: Variant[];
  /** The variants and the measure of each other game that the form has been set to. */
  others?: Record<string, Pick<Draft, "measure" | "variants">>;
}

export interface Study {
  draft: Draft;
  /** Its text, once someone has written it by hand. Until then the file follows the form. */
  file?: string;
  editor: "form" | "file";
}

export const mostVariants = 8;

export const blank: Study = {
  draft: { question: "", game: "", measure: "turns", bot: "easy", games: 10_000, deep: true, variants: [] },
  editor: "form",
};

function readEarlier(draft: Draft | null, file: string | null, editor: string | null): Study | undefined {
  if (!draft && !file) return undefined;
  return { draft: { ...blank.draft, ...draft }, file: file || undefined, editor: editor === "file" ? "file" : "form" };
}

export const studies = new Work<Study>("studies", {
  earlier: { keys: ["lab.draft", "lab.file", "lab.editor"], read: readEarlier },
});

export function study(): Study {
  return studies.value ?? blank;
}

export function amend(changes: Partial<Study>): void {
  studies.edit({ ...study(), ...changes });
}

/** Takes up a study's text, beside those on the shelf. */
export function openFile(file: string): void {
  const same = studies.shelf.items.value.find(({ value }) => value.file === file && value.editor === "file");
  if (same) studies.pick(same);
  else studies.add({ ...blank, file, editor: "file" });
}

/** Sets the form from one game to another. Coming back finds its variants as they were. */
export function withGame(draft: Draft, from: string, to: string): Draft {
  const others = { ...draft.others, [from]: { measure: draft.measure, variants: draft.variants } };
  return { ...draft, measure: blank.draft.measure, variants: [], ...others[to], game: to, others };
}

function usualPlayers(game: GameInfo): number {
  return nearestPlayers(game, 2);
}

/** The draft's level of bot or, where the game lacks that, its strongest. */
export function botOf(game: GameInfo, { bot }: Draft): string {
  return game.bots.includes(bot) ? bot : (game.bots.at(-1) ?? bot);
}

export function variantsOf(game: GameInfo, { variants }: Draft): Variant[] {
  return variants.length > 0 ? variants : [{ players: usualPlayers(game), options: {} }];
}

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
  const tablesDiffer = variants.some(({ players }) => players !== usualPlayers(game));
  const names = variants.map((variant) => {
    const parts = changes(game, variant).map(
      ([option, value]) => `${option.label}: ${option.choices?.find((c) => c.value === value)?.label ?? value}`,
    );
    if (tablesDiffer) parts.unshift(count(variant.players, "player"));
    const name = parts.join(", ") || "Standard rules";
    return name.length > longest ? `${name.slice(0, longest - 1)}…` : name;
  });
  return names.map((name, i) => (names.indexOf(name) === i ? name : `${name} (${i + 1})`));
}

/** Writes the draft as a study file. */
export function toSource(game: GameInfo, offered: Measure[], draft: Draft): string {
  const { question, measure, games, deep } = draft;
  const variants = variantsOf(game, draft);
  const wanted = new Set([measure, "turns", "won", "first-seat", "stalls"]);
  // Where one plays alone, no seat comes first.
  if (measure !== "first-seat" && variants.every(({ players }) => players === 1)) wanted.delete("first-seat");
  const measures = [...wanted].filter((name) => offered.some((measure) => measure.name === name));
  const names = variantNames(game, variants);
  const lines = question.trim() ? [`question = ${quote(question.trim())}`] : [];
  lines.push(`game = ${quote(game.name)}`, `bots = ${quote(botOf(game, draft))}`, `games = ${games}`);
  if (measures.length > 0) lines.push(`measures = [${measures.map(quote).join(", ")}]`);
  if (!deep) lines.push("skill.games = 0", "drama.games = 0");
  variants.forEach((variant, i) => {
    lines.push("", "[[variant]]", `name = ${quote(names[i] ?? "")}`, `players = ${variant.players}`);
    lines.push(...changes(game, variant).map(([option, value]) => `${option.name} = ${quote(value)}`));
  });
  return `${lines.join("\n")}\n`;
}

/** JSON's escapes are TOML's too, and TOML wants one more. */
function quote(text: string): string {
  return JSON.stringify(text).replaceAll("\x7f", "\\u007f");
}
