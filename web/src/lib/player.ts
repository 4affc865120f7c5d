// This browser's player, if it has one.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Me, NewPlayer, Player } from "../api/players.gen";
import { api } from "./api";
import { caughtUp, playerName, reintroduce } from "./identity";

/** What the server last said, or nothing until it has. */
export const me = signal<Me>();

/** Counts the news, so that a slow answer cannot undo a later one. */
let latest = 0;

/** Takes the server's word for who this is. The name to sit down under follows the player's. */
export function setMe(now: Me): void {
  const [was, is] = [me.peek()?.player, now.player];
  latest++;
  if (was ? was.name !== is?.name : !playerName.peek()) playerName.value = is?.name ?? "";
  me.value = now;
}

export async function refreshMe(): Promise<void> {
  const asked = ++latest;
  await caughtUp();
  const answer = await api<Me>("/me");
  if (asked === latest) setMe(answer);
}

let following = false;

/** This browser's player. It is asked for once, and again whenever the reader comes back to the tab. */
export function useMe(): Player | undefined {
  useEffect(() => {
    if (following) return;
    following = true;
    const refresh = () => document.hidden || refreshMe().catch(() => undefined);
    document.addEventListener("visibilitychange", refresh);
    addEventListener("online", refresh);
    refreshMe().catch(() => undefined);
  }, []);
  return me.value?.player;
}

/** Makes this browser a player, unless it is one already, whose name then stays. */
export async function becomePlayer(name: string): Promise<Player | undefined> {
  await reintroduce();
  const answer = await api<Me>("/me", { body: { name } satisfies NewPlayer });
  setMe(answer);
  return answer.player;
}

/** Whoever plays under a name becomes a player. If that fails, they play all the same. */
export async function playAs(name: string): Promise<void> {
  if (name.trim() && !me.peek()?.player) await becomePlayer(name).catch(() => undefined);
}

/** The start of a player's ID, which tells two of one name apart. */
export function tagOf({ id }: Pick<Player, "id">): string {
  return `#${id.slice(0, 4)}`;
}
