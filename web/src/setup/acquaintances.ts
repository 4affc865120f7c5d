import type { MyTables } from "../api/wire.gen";
import { useApi } from "../lib/api";
import { useMe } from "../lib/player";

export interface Acquaintance {
  id: string;
  name: string;
  mark: string;
}

/** The players at the reader's latest tables, or at those of one club. */
export function useAcquaintances(club?: string): Acquaintance[] {
  const me = useMe();
  const { data } = useApi<MyTables>(me ? "/device/tables" : undefined);
  const tables = data?.tables.filter(({ home }) => !club || home?.path.startsWith(`/clubs/${club}`)) ?? [];
  const known = new Map<string, Acquaintance>();
  for (const { player: id, name, mark = "" } of tables.flatMap(({ seats }) => seats)) {
    if (id && id !== me?.id && !known.has(id)) known.set(id, { id, name, mark });
  }
  return [...known.values()];
}
