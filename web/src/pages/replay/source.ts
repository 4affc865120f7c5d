import { useEffect, useState } from "preact/hooks";
import type { Games } from "../../api/learn.gen";
import type { MatchRecord } from "../../api/wire.gen";
import { api } from "../../lib/api";
import { rememberGame } from "../../lib/games";
import { type Address, atTable, linkTo } from "./address";
import example from "./example.baize";
import { unpack } from "./packed";

export interface Match extends Games {
  /** The number of its first game. */
  first: number;
}

/** The games at an address; both fields are absent while they load. */
export function useMatch(address: Address): { match?: Match; error?: Error } {
  // A record holds all its games, but a table is asked for the match of one.
  const key = linkTo({ ...address, number: atTable(address) ? address.number : 0 });
  const [answer, setAnswer] = useState<{ key: string; match?: Match; error?: Error }>();
  useEffect(() => {
    const abort = new AbortController();
    fetchMatch(address, abort.signal).then(
      (match) => abort.signal.aborted || setAnswer({ key, match }),
      (error) => abort.signal.aborted || setAnswer({ key, error }),
    );
    return () => abort.abort();
  }, [key]);
  return answer?.key === key ? answer : {};
}

async function fetchMatch(address: Address, signal: AbortSignal): Promise<Match> {
  const { place, number, packed } = address;
  const { first, record } = atTable(address)
    ? await api<MatchRecord>(`/tables/${encodeURIComponent(place)}/match?game=${number}`, { signal })
    : { first: 1, record: place === "example" ? example : await unpack(packed) };
  const games = await api<Games>("/replay/games", { body: record, signal });
  games.written?.forEach(rememberGame);
  return { first, ...games };
}
