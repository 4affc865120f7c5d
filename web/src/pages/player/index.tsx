import "./player.css";
import type { PlayerPage as Profile, Tally } from "../../api/players.gen";
import { useApi } from "../../lib/api";
import { number, t, term } from "../../lib/language";
import { me, tagOf, useMe } from "../../lib/player";
import type { PageProps } from "../../lib/router";
import { Challenge } from "../../setup/challenge";
import { Icon, Loading, Mark, Notice, Page } from "../../ui";
import { ResultList } from "./results";

export default function PlayerPage({ path }: PageProps) {
  const id = path[0] ?? "-";
  // What the page holds depends on who reads it.
  return <Fetched key={`${id} ${useMe()?.id}`} id={id} />;
}

function Fetched({ id }: { id: string }) {
  const { data, error } = useApi<Profile>(`/players/${encodeURIComponent(id)}`);
  if (data?.player.deleted) {
    return <Page title={t("Deleted player")} lead={t("This player has deleted themselves.")} width="narrow" />;
  }
  if (data) return <Shown profile={data} />;
  return (
    <Page title={t("Player")} width="narrow" bare={!error}>
      {error ? <Notice kind="error">{error}</Notice> : <Loading />}
    </Page>
  );
}

function Shown({ profile: { player, hidden, played, won, games } }: { profile: Profile }) {
  const own = useMe()?.id === player.id;
  return (
    <Page title={player.name} width="narrow" bare>
      <div class="profile stack">
        <div class="profile-head">
          <Mark mark={player.mark} />
          <div>
            <h1 translate={false}>
              <bdi>{player.name}</bdi> <span class="player-tag">{tagOf(player)}</span>
            </h1>
            {played > 0 && (
              <p class="muted">
                {t("{played, plural, one {# game} other {# games}}, {won, number} won", { played, won })}
              </p>
            )}
          </div>
          <div class="row">
            <Challenge player={player} />
            {own && (
              <a class="button" href="/me">
                <Icon name="settings" />
                {t("Settings and devices")}
              </a>
            )}
          </div>
        </div>
        {own && played > 0 && !me.value?.account?.hasRecoveryKey && (
          <Notice>
            <a href="/me">{t("Make a recovery key, so that your games outlast this browser.")}</a>
          </Notice>
        )}
        {hidden && <Notice>{t("This player keeps their games to themselves.")}</Notice>}
        {!hidden && played === 0 && <NoGames own={own} />}
        {played > 0 && <Tallies games={games} />}
        {played > 0 && <ResultList player={player} />}
      </div>
    </Page>
  );
}

function NoGames({ own }: { own: boolean }) {
  if (!own) return <p class="muted">{t("There are no games to show yet.")}</p>;
  return (
    <div class="row">
      <p class="muted">{t("The games that you finish will be listed here.")}</p>
      <a class="button primary" href="/">
        {t("Choose a game")}
      </a>
    </div>
  );
}

function Tallies({ games }: { games: Tally[] }) {
  return (
    <table class="data">
      <thead>
        <tr>
          <th>{t("Game")}</th>
          <th class="number">{t("Played", {}, "heading: a number of games")}</th>
          <th class="number">{t("Won", {}, "heading: a number of games")}</th>
        </tr>
      </thead>
      <tbody>
        {games.map(({ title, played, won }, i) => (
          <tr key={i}>
            <th scope="row">
              <bdi>{term(title)}</bdi>
            </th>
            <td class="number">{number(played)}</td>
            <td class="number">{number(won)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
