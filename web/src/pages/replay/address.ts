import type { Games } from "../../api/learn.gen";
import { api } from "../../lib/api";
import { navigate } from "../../lib/router";
import { pack } from "./packed";

/** What an address names: /replay/TABLE/N, /replay/example, or /replay/record/N#PACKED. */
export interface Address {
  place: string;
  /** The game's number at its table or in its record; 0 leaves it open. */
  number: number;
  packed: string;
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

/** Goes to the replay of a record, or throws what is wrong with it. A file goes as bytes: the server tells its encoding. */
export async function openRecord(record: string | Blob): Promise<void> {
  const games = await api<Games>("/replay/games", { body: record });
  navigate(linkTo({ place: "record", number: 1, packed: await pack(wholeRecord(games)) }));
}
