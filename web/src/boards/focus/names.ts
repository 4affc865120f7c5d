import { harmonies } from "../../cards";
import { stored } from "../../lib/storage";

/** Whether this player says "Pink" or "MID". */
export const byColour = stored("focus.by-colour", true);

/** The three calls, each with the name that this player uses and its other one. */
export function callNames() {
  return harmonies().map(({ harmony, name: colourName, colour, ink }) => {
    const both = [harmony.toUpperCase(), colourName];
    const [name = "", alias = ""] = byColour.value ? both.reverse() : both;
    return { move: `call ${harmony}`, harmony, name, alias, colour, ink };
  });
}

/** This player's name for each Harmony, by the key of the rules' word for it. */
export function ownNames(): Record<string, string> {
  return Object.fromEntries(callNames().map(({ harmony, name }) => [`harmony.${harmony}`, name]));
}

/** The rules' text, with each Harmony named as this player names it. */
export function inOwnNames(text: string): string {
  const names = callNames();
  return text.replace(
    /\b(LOW|MID|HIGH)\b/g,
    (word) => names.find((n) => n.harmony === word.toLowerCase())?.name ?? word,
  );
}
