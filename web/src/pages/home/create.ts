import { useRef } from "preact/hooks";
import type { Created, NewTable } from "../../api/wire.gen";
import { boards } from "../../boards/list";
import { api, messageOf } from "../../lib/api";
import { useGames, usualBot } from "../../lib/games";
import { authorization, playerName, rememberTable, token } from "../../lib/identity";
import { navigate } from "../../lib/router";
import { toast } from "../../ui";

/** Makes a table and goes to it. */
export async function openTable(table: NewTable): Promise<void> {
  const created = await api<Created>("/tables", { body: table, headers: authorization() });
  token.value = created.token;
  rememberTable(created.id);
  navigate(`/t/${created.id}`);
}

export function ownName(): string {
  return playerName.value.trim() || "Guest";
}

/** Deals a game against the usual bot at once. A second click meanwhile makes no second table. */
export function usePlayNow(): (game: string, options?: Record<string, string>) => Promise<void> {
  const catalog = useGames().data;
  const dealing = useRef(false);
  return async (game, options) => {
    if (!catalog || dealing.current) return;
    dealing.current = true;
    const table = {
      setup: { game, players: 2, options: options ?? boards.get(game)?.options, settings: { hints: true } },
      seats: [{ name: ownName() }, { bot: usualBot(catalog) }],
      start: true,
    };
    await openTable(table).catch((failure) => toast(messageOf(failure), "error"));
    dealing.current = false;
  };
}
