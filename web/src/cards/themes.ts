import { signal } from "@preact/signals";
import { api } from "../lib/api";
import { stored } from "../lib/storage";
import { persist } from "./persist";

export type Deck = "nogame" | "nockwood";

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
  deck: Deck;
  version?: string;
  colours: Swatch[];
}

/** A theme made in the Studio, with the sprite that the server drew from it. */
export interface OwnTheme extends Theme {
  sprite: string;
}

const builtin = signal<Theme[]>([]);
let asked = false;

const chosen = { nogame: stored("theme.nogame", ""), nockwood: stored("theme.nockwood", "") };
const own = {
  nogame: stored<OwnTheme | null>("theme.own.nogame", null),
  nockwood: stored<OwnTheme | null>("theme.own.nockwood", null),
};

/** The deck's themes that come with Baize, the default first. Empty until they have loaded. */
export function builtinThemes(deck: Deck): Theme[] {
  if (!asked) {
    asked = true;
    persist(() => api<Theme[]>("/themes")).then((list) => {
      builtin.value = list;
    });
  }
  return builtin.value.filter((theme) => theme.deck === deck);
}

export function themesOf(deck: Deck): Theme[] {
  const mine = own[deck].value;
  return mine?.sprite && mine.colours ? [...builtinThemes(deck), mine] : builtinThemes(deck);
}

/** The theme with that id, or else this browser's choice, or else the default. */
export function themeOf(deck: Deck, id = chosen[deck].value): Theme | undefined {
  return themesOf(deck).find((theme) => theme.id === id) ?? builtinThemes(deck)[0];
}

export function chooseTheme(deck: Deck, id: string): void {
  chosen[deck].value = id;
}

/** Keeps a theme from the Studio in this browser, in place of the last one, and plays with it. */
export function adoptTheme(theme: OwnTheme): void {
  own[theme.deck].value = theme;
  chooseTheme(theme.deck, theme.id);
}

const harmonyKeys = ["low", "mid", "high"] as const;

/** LOW, MID and HIGH as this player's theme has them; greys for the moment before it loads. */
export function harmonies(): (Swatch & { harmony: (typeof harmonyKeys)[number] })[] {
  const colours = themeOf("nogame")?.colours;
  return harmonyKeys.map((harmony, i) => {
    const grey = { key: harmony, name: harmony.toUpperCase(), colour: `hsl(0 0% ${15 + 40 * i}%)` };
    return { harmony, ...(colours?.[i] ?? { ...grey, ink: i ? "#000" : "#fff" }) };
  });
}

/** Nockwood's suits in deck order, as this player's theme has them. Empty until it loads. */
export function suits(): Swatch[] {
  return themeOf("nockwood")?.colours ?? [];
}
