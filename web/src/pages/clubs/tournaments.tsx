import { useState } from "preact/hooks";
import type { Headline, TournamentList } from "../../api/clubs.gen";
import { useGames } from "../../lib/games";
import { authored, facts, t, term } from "../../lib/language";
import { classes } from "../../lib/words";
import { Button } from "../../ui";
import { type LiveClub, useParts } from "./live";
import { formatName, NewTournament } from "./new-tournament";
import { Listing } from "./parts";

export function Tournaments({ club }: { club: LiveClub }) {
  const catalog = useGames().data;
  const [planning, setPlanning] = useState(false);
  const list = useParts(`${club.path}/tournaments`, club.revision, ({ tournaments }: TournamentList) => tournaments);
  return (
    <section class="stack">
      {club.organiser && (
        <div>
          <Button kind="primary" icon="plus" onClick={() => setPlanning(true)}>
            {t("New tournament")}
          </Button>
        </div>
      )}
      <Listing list={list} empty={t("The club has had no tournament yet.")}>
        {(tournaments) => <Headlines club={club} tournaments={tournaments} />}
      </Listing>
      {planning && catalog && <NewTournament club={club} catalog={catalog} onClose={() => setPlanning(false)} />}
    </section>
  );
}

export function Headlines({ club, tournaments }: { club: LiveClub; tournaments: Headline[] }) {
  return (
    <ul class="club-links plain-list">
      {tournaments.map((one) => (
        <li key={one.id}>
          <a href={`${club.path}/tournaments/${one.id}`}>
            <b {...authored}>{one.name}</b>
            <StageBadge tournament={one} />
            <span class="muted small">
              {facts(
                term(one.title),
                formatName(one.format),
                one.slow ? t("Slow games") : t("Live games"),
                t("{n, plural, one {# player} other {# players}}", { n: one.players }),
              )}
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}

export function StageBadge({ tournament: { stage, round, rounds } }: { tournament: Headline }) {
  const words = {
    entering: t("Open for entries"),
    running: t("Round {round} of {rounds}", { round, rounds }),
    finished: t("Finished", {}, "of a tournament"),
    cancelled: t("Cancelled", {}, "of a tournament"),
  };
  return <span class={classes("badge", stage === "entering" && "warn")}>{words[stage]}</span>;
}
