import { signal } from "@preact/signals";
import { api } from "../lib/api";
import { perLanguage, t } from "../lib/language";
import { Shelf } from "../lib/shelf";
import { stored } from "../lib/storage";
import { persist } from "./persist";

/** A deck that the Studio designs. */
export type Deck = "nogame" | "nockwood";

/** Any deck that a game is played with. "own" is one that it declares for itself, and has no themes. */
export type GameDeck = Deck | "standard" | "own";

/** A Harmony or a suit: what players call it, its colour, and a colour for text on it. */
export interface Swatch {
  key: string;
  name: string;
  colour: string;
  ink: string;
}

export interface Theme {
  id: string;
  name: string;
  deck: GameDeck;
  version?: string;
  colours: Swatch[];
}

/** A theme made in the Studio, with the sprite that the server drew from it. */
export interface OwnTheme extends Theme {
  deck: Deck;
  sprite: string;
}

const cache = perLanguage(() => ({ builtin: signal<Theme[]>([]), asked: new Set<string>() }));

const choice = (deck: GameDeck) => stored(`theme.${deck}`, "");
const chosen = {
  nogame: choice("nogame"),
  nockwood: choice("nockwood"),
  standard: choice("standard"),
  own: signal(""),
};

function ownFor(deck: Deck): Shelf<OwnTheme> {
  const read = (saved: OwnTheme | null) => (saved?.sprite && saved.colours ? saved : undefined);
  return new Shelf(`sprites.${deck}`, { earlier: { keys: [`theme.own.${deck}`], read } });
}

/** Each has the id of the Studio's theme that it was drawn from. */
const own = { nogame: ownFor("nogame"), nockwood: ownFor("nockwood") };

/** The deck's themes that come with Baize, the default first. Empty until they have loaded. */
export function builtinThemes(deck: GameDeck): Theme[] {
  const { builtin, asked } = cache();
  const path = deck === "standard" ? "/themes?deck=standard" : "/themes";
  if (deck !== "own" && !asked.has(path)) {
    asked.add(path);
    persist(() => api<Theme[]>(path)).then((list) => {
      builtin.value = [...builtin.value, ...list];
    });
  }
  return builtin.value.filter((theme) => theme.deck === deck);
}

function shelfOf(deck: GameDeck): Shelf<OwnTheme> | undefined {
  return deck === "standard" || deck === "own" ? undefined : own[deck];
}

export function themesOf(deck: GameDeck): Theme[] {
  const mine = new Map(shelfOf(deck)?.items.value.map(({ value }) => [value.id, value]));
  return [...builtinThemes(deck), ...mine.values()];
}

/** The theme with that id, or else this browser's choice, or else the default. */
export function themeOf(deck: GameDeck, id = chosen[deck].value): Theme | undefined {
  const theme = themesOf(deck).find((theme) => theme.id === id);
  return theme ?? (id && shelfOf(deck)?.ready.value === false ? undefined : builtinThemes(deck)[0]);
}

export function chooseTheme(deck: GameDeck, id: string): void {
  chosen[deck].value = id;
}

/** Plays with a drawing of the Studio's theme `source`, if the browser will keep it. */
export async function adoptTheme(theme: OwnTheme, source: string): Promise<boolean> {
  const shelf = own[theme.deck];
  const { item, kept } = shelf.put(theme, drawingOf(theme.deck, source), source);
  if (await kept) chooseTheme(theme.deck, theme.id);
  else shelf.forget(item);
  return kept;
}

/** Stops offering the Studio's theme `source` at tables. */
export function disownTheme(deck: Deck, source: string): void {
  const drawing = drawingOf(deck, source);
  if (drawing) own[deck].remove(drawing);
}

function drawingOf(deck: Deck, source: string) {
  return own[deck].items.value.find(({ id }) => id === source);
}

const harmonyKeys = ["low", "mid", "high"] as const;

/** LOW, MID and HIGH as this player's theme has them; greys for the moment before it loads. */
export function harmonies(): (Swatch & { harmony: (typeof harmonyKeys)[number]; term: string })[] {
  const terms = { low: t("LOW"), mid: t("MID"), high: t("HIGH") };
  const colours = themeOf("nogame")?.colours;
  return harmonyKeys.map((harmony, i) => {
    const grey = { key: harmony, name: terms[harmony], colour: `hsl(0 0% ${15 + 40 * i}%)` };
    return { harmony, term: terms[harmony], ...(colours?.[i] ?? { ...grey, ink: i ? "#000" : "#fff" }) };
  });
}

/** Nockwood's suits in deck order, as this player's theme has them. Empty until it loads. */
export function suits(): Swatch[] {
  return themeOf("nockwood")?.colours ?? [];
}
