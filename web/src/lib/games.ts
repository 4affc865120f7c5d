import type { Catalog } from "../api/wire.gen";
import { useApi } from "./api";
import { stored } from "./storage";

/** The server's games and bots. */
export function useGames() {
  return useApi<Catalog>("/games", { constant: true });
}

/** The level of bot last chosen on this browser; at first, a fair match for a newcomer. */
export const chosenBot = stored("bot", "easy");

/** The level that a new bot has. */
export function usualBot({ bots }: Catalog): string {
  return bots.includes(chosenBot.value) ? chosenBot.value : (bots[0] ?? "");
}
