import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Player } from "../api/players.gen";
import { t } from "../lib/language";
import { tagOf } from "../lib/player";
import { Mark } from "./mark";

type Named = Pick<Player, "id"> & Partial<Player>;

/** A player in plain text, where there is no room for a mark: "Ann #7K2Q". */
export function nameAndTag(player: Named): string {
  return player.deleted ? t("Deleted player") : `${player.name} ${tagOf(player)}`;
}

/** The ID behind each name that is on the page. */
const shown = new Map<string, string[]>();
/** The names that are, or have been, on the page for two players at once. */
const shared = signal(new Set<string>());

/** Reports whether another player of this name is in sight. */
function useNamesake({ id, name = "" }: Named): boolean {
  const key = name.normalize("NFKC").toLowerCase();
  useEffect(() => {
    const ids = shown.get(key) ?? [];
    shown.set(key, ids);
    if (!shared.peek().has(key) && ids.some((other) => other !== id)) shared.value = new Set(shared.peek()).add(key);
    ids.push(id);
    return () => void ids.splice(ids.indexOf(id), 1);
  }, [id, key]);
  return shared.value.has(key);
}

/** A mark and a name, which lead to the player's page unless `plain`. Namesakes get their tags too. */
export function PlayerName({ player, plain }: { player: Named; plain?: boolean }) {
  const namesake = useNamesake(player);
  if (player.deleted) return <span class="muted">{t("Deleted player")}</span>;
  const Element = plain ? "span" : "a";
  return (
    <Element class="player-name" href={plain ? undefined : `/players/${player.id}`} translate={false}>
      {player.mark && <Mark mark={player.mark} />}
      <bdi>{player.name}</bdi>
      {namesake && <span class="player-tag"> {tagOf(player)}</span>}
    </Element>
  );
}
