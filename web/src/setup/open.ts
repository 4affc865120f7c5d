import type { Created, GameInfo, NewTable } from "../api/wire.gen";
import { boards } from "../boards/list";
import { api, messageOf } from "../lib/api";
import { findGame, nearestPlayers, usualBot } from "../lib/games";
import { identified, playerName, takeToken } from "../lib/identity";
import { t } from "../lib/language";
import { playAs } from "../lib/player";
import { navigate } from "../lib/router";
import { toast } from "../ui";

/** The challenges that were accepted on another page. The table takes the seat once it is open. */
export const accepted = new Set<string>();

/** Makes a table and goes to it. */
export async function openTable(table: NewTable): Promise<void> {
  await playAs(playerName.value);
  await identified();
  const created = await api<Created>("/tables", { body: table });
  takeToken(created.token);
  navigate(`/t/${created.id}`);
}

export function ownName(): string {
  return playerName.value.trim() || t("Guest");
}

/** Deals a game against the usual bot at once, with as near to two players as it takes. */
export async function playNow(ref: string, options = boards.get(ref)?.options): Promise<void> {
  try {
    await openTable(againstBots(await findGame(ref), options));
  } catch (failure) {
    toast(messageOf(failure), "error");
  }
}

function againstBots(game: GameInfo, options?: Record<string, string>): NewTable {
  const players = nearestPlayers(game, 2);
  return {
    setup: { game: game.ref, players, options, settings: { hints: true } },
    seats: [{ name: ownName() }, ...Array.from({ length: players - 1 }, () => ({ bot: usualBot(game) }))],
    start: true,
  };
}
