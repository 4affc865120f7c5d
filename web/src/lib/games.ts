import type { Catalog } from "../wire.gen";
import { useApi } from "./api";

/** The server's games and bots. */
export function useGames() {
  return useApi<Catalog>("/games", { constant: true });
}

/** The level that a bot has unless someone chooses another: a fair match for a newcomer. */
export function usualBot({ bots }: Catalog): string {
  return bots.includes("easy") ? "easy" : (bots[0] ?? "");
}
