import type { LibraryEntries } from "../api/library.gen";
import type { Catalog, GameInfo } from "../api/wire.gen";
import { fetchConstant, keepConstant, useApi } from "./api";
import { t } from "./language";
import { stored } from "./storage";

/** The server's games and bots. */
export function useGames() {
  return useApi<Catalog>("/games", { constant: true });
}

/** The written games that the server offers. */
export function useLibrary() {
  return useApi<LibraryEntries>("/library", { constant: true });
}

/** Makes known a game that came with a record or a draft, and that the server may not have. */
export function rememberGame(game: GameInfo): void {
  keepConstant(pathOf(game.ref), game);
}

/** The page of a written game. */
export function libraryLink({ ref }: { ref: string }): string {
  return `/library/${ref}`;
}

/** What a free table has in place of a game's name. */
export const freeRef = "free";

/** The server lists only games with rules. Its deck is one of a free table's options. */
function noRules(): GameInfo {
  const names = { name: freeRef, ref: freeRef, title: t("Free table"), summary: "", credit: "", deck: "nogame" };
  const none = {
    players: [],
    teams: [],
    bots: [],
    options: [],
    ends: [],
    realTime: false,
    byPoints: false,
    maxGoal: 0,
  };
  return { ...names, ...none, minPlayers: 1, maxPlayers: 8 };
}

/** Any game that the server knows, by its name or name@hash. Both fields are absent meanwhile. */
export function useGame(ref: string | undefined): { data?: GameInfo; error?: string } {
  const catalog = useGames();
  const listed = ref === freeRef ? noRules() : catalog.data?.games.find((game) => game.ref === ref);
  const wanted = ref && catalog.data && !listed ? pathOf(ref) : undefined;
  const other = useApi<GameInfo>(wanted, { constant: true });
  return { data: listed ?? other.data, error: catalog.error ?? other.error };
}

/** As `useGame`, outside a component. */
export async function findGame(ref: string): Promise<GameInfo> {
  const { games } = await fetchConstant<Catalog>("/games");
  return games.find((game) => game.ref === ref) ?? fetchConstant<GameInfo>(pathOf(ref));
}

function pathOf(ref: string): string {
  return `/games/${encodeURIComponent(ref)}`;
}

/** How many compete among so many players: the teams or, without teams, the players. Seat n is on side (n - 1) % sides. */
export function sidesOf(game: GameInfo, players: number): number {
  return game.teams[game.players.indexOf(players)] || players;
}

/** The number of players that the game takes which is nearest to `wanted`; of two as near, the smaller. */
export function nearestPlayers({ players }: GameInfo, wanted: number): number {
  return players.reduce((best, n) => (Math.abs(n - wanted) < Math.abs(best - wanted) ? n : best));
}

/** The level of bot last chosen on this browser; at first, a fair match for a newcomer. */
export const chosenBot = stored("bot", "easy");

/** The level that a new bot has: the chosen one or, where the game lacks that, its strongest. */
export function usualBot({ bots }: Pick<Catalog | GameInfo, "bots">): string {
  return bots.includes(chosenBot.value) ? chosenBot.value : (bots.at(-1) ?? "");
}
