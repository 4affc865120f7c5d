import { useEffect, useState } from "preact/hooks";
import type { GameResult, Player, Results, SeatResult } from "../../api/players.gen";
import { api, messageOf } from "../../lib/api";
import { date, facts, number, t, term } from "../../lib/language";
import { levelWord } from "../../lib/levels";
import { classes } from "../../lib/words";
import { Button, Icon, Loading, Notice, PlayerName } from "../../ui";

/** A player's finished games, the latest first. */
export function ResultList({ player }: { player: Player }) {
  const [list, setList] = useState<Results>();
  const [error, setError] = useState<string>();
  async function fetchMore() {
    try {
      const part = await api<Results>(`/players/${player.id}/results?before=${list?.before ?? 0}`);
      setList({ ...part, results: [...(list?.results ?? []), ...part.results] });
      setError(undefined);
    } catch (failure) {
      setError(messageOf(failure));
    }
  }
  useEffect(() => void fetchMore(), []);

  return (
    <section class="stack">
      <h2 id="results-title">{t("Results")}</h2>
      {!list && !error && <Loading />}
      <ol class="profile-results plain-list" aria-labelledby="results-title">
        {list?.results.map((result, i) => (
          <Row key={i} result={result} player={player} />
        ))}
      </ol>
      {error && <Notice kind="error">{error}</Notice>}
      {(error || list?.before) && (
        <div>
          <Button onClick={fetchMore}>{error ? t("Try again") : t("Show earlier ones")}</Button>
        </div>
      )}
    </section>
  );
}

function outcomeOf(own: SeatResult, { seats, match }: GameResult): string {
  if (match && own.wonMatch) return t("Won the match");
  if (own.won) return t("Won", {}, "the outcome of one game");
  return seats.some(({ won }) => won) ? t("Lost", {}, "the outcome of one game") : t("No winner");
}

function Row({ result, player }: { result: GameResult; player: Player }) {
  const { title, ended, table, scored, hints, seats } = result;
  const own = seats.find((seat) => seat.player?.id === player.id);
  return (
    <li>
      <div class="row">
        <b>
          <bdi>{term(title)}</bdi>
        </b>
        {own && <span class={classes("badge", !own.won && !own.wonMatch && "lost")}>{outcomeOf(own, result)}</span>}
        <span class="muted small">{facts(date(ended), hints && t("with hints"))}</span>
      </div>
      <ul class="profile-seats plain-list">
        {seats
          .toSorted((a, b) => a.rank - b.rank || (a.team ?? 0) - (b.team ?? 0))
          .map((seat, i) => (
            <li key={i}>
              <Occupant seat={seat} plain={seat === own} />
              {scored && <b> {number(seat.score)}</b>}
              {seat.stoodIn && <span class="muted small"> {t("(a bot stood in)")}</span>}
            </li>
          ))}
      </ul>
      {table && (
        <a class="button quiet" href={`/replay/${table}/${result.number}`}>
          {t("Replay", {}, "button: watch the game again")}
          <Icon name="next" />
        </a>
      )}
    </li>
  );
}

function Occupant({ seat: { player, name, bot }, plain }: { seat: SeatResult; plain: boolean }) {
  if (player) return <PlayerName player={player} plain={plain} />;
  if (bot) return <span class="muted">{t("{level} bot", { level: levelWord(bot) })}</span>;
  return <bdi translate={false}>{name}</bdi>;
}
