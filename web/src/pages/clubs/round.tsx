import { useState } from "preact/hooks";
import type { Headline, Pairing, Report, Ruling } from "../../api/clubs.gen";
import { authored, date, list, rich, t } from "../../lib/language";
import { useMe } from "../../lib/player";
import { Button, IconButton, nameAndTag, Switch } from "../../ui";
import type { LiveClub } from "./live";
import { Ask, Names, points } from "./parts";

/** The way to a table that waits for the reader. With `named`, it says which tournament's it is. */
export function YourTable({ table, tournament, named }: { table: Pairing; tournament: Headline; named?: boolean }) {
  const me = useMe();
  const others = table.sides.filter(({ players }) => !players.some(({ id }) => id === me?.id));
  const names = <Names players={others.flatMap(({ players }) => players)} />;
  const when = (at: number) => date(at, tournament.slow ? undefined : { timeStyle: "short" });
  return (
    <div class="club-banner felt">
      <div>
        {named && <b {...authored}>{tournament.name}</b>}
        <p>{rich("Round {round}: you play against {names}.", { round: table.round, names })}</p>
        {table.comeBy && (
          <p class="muted small">
            {t("Whoever has not opened the table by {time} loses.", { time: when(table.comeBy) })}
          </p>
        )}
      </div>
      {table.code ? (
        <a class="button primary large" href={`/t/${table.code}`}>
          {t("Go to your table")}
        </a>
      ) : (
        <p class="muted">{t("The table is being made…")}</p>
      )}
    </div>
  );
}

function stateOf({ how, stoodIn }: Pairing): string {
  if (!how) return t("Under way");
  return {
    played: stoodIn ? t("A bot made some moves") : t("Played", {}, "of one table’s game"),
    forfeited: t("Forfeited"),
    ruled: t("Set by an organiser"),
    "given-up": t("Not finished"),
  }[how];
}

interface RoundProps {
  club: LiveClub;
  report: Report;
  /** 0 is the round that is under way. */
  onRound(round: number): void;
}

export function RoundTables({ club, report, onRound }: RoundProps) {
  const { number: round, tables, byes } = report.shown;
  const [ruling, setRuling] = useState<Pairing>();
  const next = round + 1 === report.round && !(report.slow && report.format === "round-robin") ? 0 : round + 1;
  return (
    <section class="stack">
      <div class="club-heading">
        <h2>{t("Round {round}", { round })}</h2>
        <div class="row" data-rapid>
          <IconButton
            icon="back"
            label={t("Previous round")}
            disabled={round <= 1}
            onClick={() => onRound(round - 1)}
          />
          <IconButton
            icon="next"
            label={t("Next round")}
            disabled={round >= report.round}
            onClick={() => onRound(next)}
          />
        </div>
      </div>
      <ul class="club-pairings plain-list">
        {tables.map((table) => (
          <li key={`${round} ${table.number}`}>
            <div class="club-heading small">
              <b>{t("Table {number}", { number: table.number })}</b>
              <span class="muted">{stateOf(table)}</span>
            </div>
            {table.sides.map((side) => (
              <div key={side.players[0]?.id} class="club-heading">
                <span>
                  <Names players={side.players} />
                </span>
                {table.how && <b>{points(side.points)}</b>}
              </div>
            ))}
            <div class="row">
              {table.code && (!table.how || table.how === "played") && (
                <a class="button" href={`/t/${table.code}`}>
                  {t("See the table")}
                </a>
              )}
              {club.organiser && report.stage !== "cancelled" && (
                <Button onClick={() => setRuling(table)}>
                  {table.how ? t("Correct the result") : t("Set the result")}
                </Button>
              )}
            </div>
          </li>
        ))}
      </ul>
      {byes.length > 0 && <p>{rich("Sitting out this round: {names}", { names: <Names players={byes} /> })}</p>}
      {ruling && <Rule club={club} tournament={report.id} table={ruling} onClose={() => setRuling(undefined)} />}
    </section>
  );
}

function Rule(props: { club: LiveClub; tournament: string; table: Pairing; onClose(): void }) {
  const { round, number, sides, how } = props.table;
  const [winners, setWinners] = useState(sides.flatMap((side, i) => (side.points > 0 ? [i + 1] : [])));
  const route = `/tournaments/${props.tournament}/rounds/${round}/tables/${number}`;
  return (
    <Ask
      title={t("Who won at table {number} in round {round}?", { number, round })}
      action={t("Save the result")}
      onSubmit={() => props.club.send(route, { method: "PUT", body: { winners } satisfies Ruling })}
      onClose={props.onClose}
    >
      {sides.map(({ players }, i) => (
        <Switch
          key={players[0]?.id}
          label={<bdi>{list(players.map(nameAndTag))}</bdi>}
          checked={winners.includes(i + 1)}
          onChange={(on) => setWinners(on ? [...winners, i + 1] : winners.filter((side) => side !== i + 1))}
        />
      ))}
      <p class="muted small">
        {t("Choose several for a tie, or none so that nobody scores. Rounds that are paired already stay as they are.")}
      </p>
      {!how && <p class="muted small">{t("The game that is under way is called off.")}</p>}
    </Ask>
  );
}
