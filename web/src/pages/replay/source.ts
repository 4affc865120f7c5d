import { useEffect, useState } from "preact/hooks";
import { api, messageOf } from "../../lib/api";
import type { MatchRecord } from "../../wire.gen";
import type { Games } from "../learn/api.gen";
import example from "./example.baize";
import { unpack } from "./packed";

/** What an address names: /replay/TABLE/N, /replay/example, or /replay/record/N#PACKED. */
export interface Address {
  place: string;
  /** The game's number at its table or in its record; 0 leaves it open. */
  number: number;
  packed: string;
}

export interface Match extends Games {
  /** The number of its first game. */
  first: number;
}

export function linkTo({ place, number, packed }: Address, query: Record<string, number> = {}): string {
  const search = Object.entries(query).flatMap(([name, value]) => (value ? `${name}=${value}` : []));
  const path = `/replay/${encodeURIComponent(place)}${number ? `/${number}` : ""}`;
  return `${path}${search.length > 0 ? "?" : ""}${search.join("&")}${packed && "#"}${packed}`;
}

export function atTable({ place }: Address): boolean {
  return place !== "example" && place !== "record";
}

export function wholeRecord({ games }: Games): string {
  return games.map(({ record }) => record).join("---\n");
}

/** The games at an address; both fields are absent while they load. */
export function useMatch(address: Address): { match?: Match; error?: string } {
  // A record holds all its games, but a table is asked for the match of one.
  const key = linkTo({ ...address, number: atTable(address) ? address.number : 0 });
  const [answer, setAnswer] = useState<{ key: string; match?: Match; error?: string }>();
  useEffect(() => {
    const abort = new AbortController();
    fetchMatch(address, abort.signal).then(
      (match) => abort.signal.aborted || setAnswer({ key, match }),
      (error) => abort.signal.aborted || setAnswer({ key, error: messageOf(error) }),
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
  return { first, ...(await api<Games>("/replay/games", { body: record, signal })) };
}
