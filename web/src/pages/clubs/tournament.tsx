import { useState } from "preact/hooks";
import type { Report } from "../../api/clubs.gen";
import { api } from "../../lib/api";
import { useGame } from "../../lib/games";
import { authored, facts, number, rich, t, term } from "../../lib/language";
import { useMe } from "../../lib/player";
import { classes } from "../../lib/words";
import { goalWords } from "../../setup/settings";
import { speedWords } from "../../setup/speed";
import { Icon, Notice, Page } from "../../ui";
import { Entrants, OwnEntry, WhoPlays } from "./entry";
import { JoinClub } from "./invitation";
import { type LiveClub, useLatest } from "./live";
import { formatName } from "./new-tournament";
import { Confirm, Names, points, SaveStandings, Waiting } from "./parts";
import { RoundTables, YourTable } from "./round";
import { PlaceHeading } from "./standings";
import { StageBadge } from "./tournaments";

export function TournamentPage({ club, id, stale }: { club: LiveClub; id: string; stale?: string }) {
  // 0 follows the round that is under way.
  const [round, setRound] = useState(0);
  const route = `/tournaments/${encodeURIComponent(id)}`;
  const { data: report, error } = useLatest(club.path + route, `${club.revision} ${round}`, (path) =>
    api<Report>(`${path}?round=${round}`),
  );
  const game = useGame(report?.plan.setup.game).data;
  if (!report) return <Waiting error={error} />;
  const { setup } = report.plan;
  const over = report.stage === "finished" || report.stage === "cancelled";
  const begun = report.round > 0;
  const terms = facts(
    term(report.title),
    formatName(report.format),
    t("{n} at a table", { n: setup.players }),
    game && setup.settings?.goal && goalWords(game, setup.settings.goal),
    speedWords(setup.settings),
  );
  return (
    <Page title={report.yours.length > 0 ? t("Your table is ready") : report.name} width="narrow" bare>
      <div class="club stack">
        <header class="club-head">
          <a class="club-back" href={club.path}>
            <Icon name="back" />
            <bdi {...authored}>{club.name}</bdi>
          </a>
          <h1 {...authored}>{report.name}</h1>
          <p class="muted small">
            <StageBadge tournament={report} /> {terms}
          </p>
        </header>
        {(stale ?? error) && <Notice kind="warning">{stale ?? error}</Notice>}
        <div class="club-news stack" aria-live="polite">
          {report.stage === "finished" && <Winners report={report} />}
          {report.yours.map((table) => (
            <YourTable key={table.round} table={table} tournament={report} />
          ))}
          {!over && club.member && <OwnEntry club={club} report={report} />}
        </div>
        {!over && !club.member && <JoinClub club={club} join={() => club.send("/members", { method: "POST" })} />}
        {club.organiser && report.stage === "entering" && (
          <div class="row">
            <Confirm
              kind="primary"
              label={t("Start the tournament")}
              onConfirm={() => club.send(`${route}/start`, { method: "POST" })}
            >
              {t(
                "{n, plural, one {# player has} other {# players have}} entered. The first round is paired, and its tables open at once.",
                { n: report.players },
              )}
            </Confirm>
            <WhoPlays club={club} report={report} />
          </div>
        )}
        {begun ? <Places report={report} /> : <Entrants club={club} report={report} />}
        {begun && <RoundTables club={club} report={report} onRound={setRound} />}
        <div class="row">
          {begun && <SaveStandings path={club.path + route} name={report.name} />}
          {club.organiser && report.stage === "running" && <WhoPlays club={club} report={report} />}
          {club.organiser && !over && (
            <Confirm
              label={t("Cancel the tournament")}
              onConfirm={() => club.send(`${route}/cancel`, { method: "POST" })}
            >
              {t("Games that are under way are called off. Those that are finished still count for the season.")}
            </Confirm>
          )}
        </div>
      </div>
    </Page>
  );
}

function Winners({ report }: { report: Report }) {
  const winners = report.standings
    .filter((line) => line.place === 1 && line.points > 0)
    .flatMap((line) => line.players);
  if (winners.length === 0) return null;
  return (
    <p class="club-banner felt">
      <span>
        <Icon name="crown" /> {rich("First place: {names}", { names: <Names players={winners} /> })}
      </span>
    </p>
  );
}

function Places({ report }: { report: Report }) {
  const me = useMe();
  const swiss = report.format === "swiss";
  return (
    <section class="stack">
      <h2>{t("Standings")}</h2>
      <table class="data club-table" aria-label={t("Standings")}>
        <thead>
          <tr>
            <PlaceHeading />
            <th>{report.teamSize > 1 ? t("Players") : t("Player")}</th>
            <th class="number">{t("Points")}</th>
            <th class="number">{t("Tie-break")}</th>
            <th class="number wide-only">{t("Played", {}, "heading: a number of games")}</th>
          </tr>
        </thead>
        <tbody>
          {report.standings.map((line) => (
            <tr key={line.players[0]?.id} class={classes(line.players.some(({ id }) => id === me?.id) && "own")}>
              <td>{number(line.place)}</td>
              <td>
                <Names players={line.players} /> {line.withdrawn && <span class="badge warn">{t("Withdrawn")}</span>}
              </td>
              <td class="number">
                <b>{points(line.points)}</b>
              </td>
              <td class="number muted">
                {swiss ? `${points(line.opponents)} · ${points(line.beaten)}` : points(line.beaten)}
              </td>
              <td class="number wide-only">{number(line.played)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted small">
        {swiss
          ? t("Ties are broken by the points of all your opponents, and then by the points of those you beat.")
          : t("Ties are broken by the points of those you beat.")}
      </p>
    </section>
  );
}
