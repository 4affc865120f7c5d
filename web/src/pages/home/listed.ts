import { useRef, useState } from "preact/hooks";
import type { Hiding, Listed, MyTables } from "../../api/wire.gen";
import { api, messageOf } from "../../lib/api";
import { caughtUp, playerName } from "../../lib/identity";
import { t } from "../../lib/language";
import { useRefresh } from "../../lib/refresh";
import { toast } from "../../ui";

/** This device's tables. They are kept fresh while the reader is looking. */
export function useListed() {
  const [list, setList] = useState<MyTables>({ tables: [] });
  const [error, setError] = useState<string>();
  const parts = useRef(1);

  async function refresh() {
    try {
      const fresh = await fetchParts(parts.current);
      setList(fresh);
      setError(undefined);
      recallName(fresh.tables);
    } catch (failure) {
      setError(messageOf(failure));
    }
  }
  useRefresh(refresh);

  function fetchOlder() {
    parts.current++;
    return refresh();
  }
  async function setHidden(id: string, hidden: boolean) {
    try {
      await api(`/device/tables/${id}`, { method: "PATCH", body: { hidden } satisfies Hiding });
      setList((now) => ({
        ...now,
        tables: now.tables.map((table) => (table.id === id ? { ...table, hidden } : table)),
      }));
    } catch (failure) {
      toast(messageOf(failure), "error");
    }
  }
  return { tables: list.tables, error, refresh, fetchOlder: list.next ? fetchOlder : undefined, setHidden };
}

/** Starts from the top each time, since a table that changes moves up the list. */
async function fetchParts(parts: number): Promise<MyTables> {
  await caughtUp();
  const tables = new Map<string, Listed>();
  let next: number | undefined = 0;
  for (let n = 0; next !== undefined && (n < parts || tables.size === 0); n++) {
    const part: MyTables = await api<MyTables>(`/device/tables?from=${next}`);
    for (const table of part.tables) tables.set(table.id, table);
    next = part.next;
  }
  return { tables: [...tables.values()], next };
}

/** A browser that has erased its storage has lost its owner's name as well, which the tables still have. */
function recallName(tables: Listed[]): void {
  const name = tables.map(({ names, you }) => names[(you.seats[0] ?? 0) - 1]).find(Boolean);
  if (name && name !== "Guest" && name !== t("Guest") && !playerName.value) playerName.value = name;
}
