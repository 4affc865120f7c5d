import { harmonies } from "../../cards";
import { stored } from "../../lib/storage";

/** Whether this player says "Pink" or "MID". */
export const byColour = stored("focus.by-colour", true);

/** The three calls, each with the name that this player uses and its other one. */
export function callNames() {
  return harmonies().map(({ harmony, term, name: colourName, colour, ink }) => {
    const both = [term, colourName];
    const [name = "", alias = ""] = byColour.value ? both.reverse() : both;
    return { move: `call ${harmony}`, harmony, name, alias, colour, ink };
  });
}

/** This player's name for each Harmony, by the key of the rules' word for it. */
export function ownNames(): Record<string, string> {
  return Object.fromEntries(callNames().map(({ harmony, name }) => [`harmony.${harmony}`, name]));
}
