import { api } from "../../lib/api";
import { authorization, playerName, rememberTable, token } from "../../lib/identity";
import { navigate } from "../../lib/router";
import type { Created, NewTable } from "../../wire.gen";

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
