import { useState } from "preact/hooks";
import type { TournamentList } from "../../api/clubs.gen";
import type { GameInfo } from "../../api/wire.gen";
import { messageOf } from "../../lib/api";
import { findGame, useGames } from "../../lib/games";
import { t } from "../../lib/language";
import { NewTableDialog } from "../../setup/new-table";
import { OpenTables } from "../../setup/open-tables";
import { Button, toast } from "../../ui";
import { type LiveClub, useLatest } from "./live";
import { Invite } from "./members";
import { YourTable } from "./round";
import { Shelf, shelfOf } from "./shelf";
import { Headlines } from "./tournaments";

/** What there is to play now, the most pressing first. */
export function Play({ club }: { club: LiveClub }) {
  const catalog = useGames().data;
  const [game, setGame] = useState<GameInfo>();
  const all = useLatest<TournamentList>(`${club.path}/tournaments`, club.revision).data?.tournaments ?? [];
  const current = all.filter(({ stage }) => stage === "entering" || stage === "running");
  const setUp = (ref: string) => findGame(ref).then(setGame, (failure) => toast(messageOf(failure), "error"));
  const usual = (shelfOf(club)[0] ?? catalog?.games[0])?.ref;
  return (
    <>
      {club.size === 1 && <Invite club={club} />}
      {club.entries.flatMap(({ tournament, tables }) =>
        tables.map((table) => (
          <YourTable key={`${tournament.id} ${table.round}`} table={table} tournament={tournament} named />
        )),
      )}
      {current.length > 0 && (
        <section class="stack">
          <h2>{t("Tournaments")}</h2>
          <Headlines club={club} tournaments={current} />
        </section>
      )}
      <section class="stack">
        <div class="club-heading">
          <h2>{t("Open tables")}</h2>
          {club.member && usual && (
            <Button kind="primary" icon="plus" onClick={() => setUp(usual)}>
              {t("New table")}
            </Button>
          )}
        </div>
        <OpenTables club={club.id} />
      </section>
      <Shelf club={club} onPlay={setUp} />
      {catalog && game && (
        <NewTableDialog
          {...{ catalog, game }}
          club={club.id}
          shelf={shelfOf(club)}
          company="friends"
          onClose={() => setGame(undefined)}
        />
      )}
    </>
  );
}
