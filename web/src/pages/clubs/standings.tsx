import { useState } from "preact/hooks";
import type { Game, RatingList, Season, SeasonTable } from "../../api/clubs.gen";
import { date, number, t, term } from "../../lib/language";
import { useMe } from "../../lib/player";
import { ratingWords } from "../../lib/rating";
import { navigate } from "../../lib/router";
import { classes } from "../../lib/words";
import { Button, Field, PlayerName } from "../../ui";
import { type LiveClub, useParts } from "./live";
import { Ask, Listing, maxNameLength, points, SaveStandings } from "./parts";

function nameOf({ name, number }: Season): string {
  return name || t("Season {number}", { number });
}

/** A season's table, or a game's ratings. The address says which. */
export function Standings({ club, query }: { club: LiveClub; query: URLSearchParams }) {
  const rated = club.games.filter(({ played }) => played > 0);
  const game = rated.find(({ ref }) => ref === query.get("game"));
  const season = club.seasons.find(({ number }) => String(number) === query.get("season")) ?? club.seasons[0];
  if (!season) return null;
  const ofGame = ({ ref }: Game) => `game=${encodeURIComponent(ref)}`;
  return (
    <section class="stack">
      <Field label={t("Season, or ratings for a game")}>
        <select
          value={game ? ofGame(game) : `season=${season.number}`}
          onChange={(event) => navigate(`?${event.currentTarget.value}`, { replace: true })}
        >
          {club.seasons.map((one) => (
            <option key={one.number} value={`season=${one.number}`}>
              {nameOf(one)}
            </option>
          ))}
          {rated.map((one) => (
            <option key={one.ref} value={ofGame(one)}>
              {t("Ratings: {title}", { title: term(one.title) })}
            </option>
          ))}
        </select>
      </Field>
      {game ? <Ratings club={club} game={game} /> : <SeasonStandings club={club} season={season} />}
    </section>
  );
}

function SeasonStandings({ club, season }: { club: LiveClub; season: Season }) {
  const me = useMe();
  const path = `${club.path}/seasons/${season.number}`;
  const list = useParts(path, club.revision, ({ standings }: SeasonTable) => standings);
  const [naming, setNaming] = useState<Season>();
  const next = club.seasons.length + 1;
  return (
    <>
      <Listing list={list} empty={t("No game has counted in this season yet.")}>
        {(standings) => (
          <table class="data club-table" aria-label={nameOf(season)}>
            <thead>
              <tr>
                <PlaceHeading />
                <th>{t("Player")}</th>
                <th class="number">{t("Points")}</th>
                <th class="number">{t("Played", {}, "heading: a number of games")}</th>
                <th class="number wide-only">{t("Won", {}, "heading: a number of games")}</th>
              </tr>
            </thead>
            <tbody>
              {standings.map((line) => (
                <tr key={line.player.id} class={classes(line.player.id === me?.id && "own")}>
                  <td>{number(line.place)}</td>
                  <td>
                    <PlayerName player={line.player} />
                  </td>
                  <td class="number">
                    <b>{points(line.points)}</b>
                  </td>
                  <td class="number">{number(line.played)}</td>
                  <td class="number wide-only">{number(line.won)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </Listing>
      <p class="muted small">
        {t(
          "The season began on {day}. A win at one of the club’s tables is worth a point, and a tie divides it. Games with hints or bots do not count.",
          { day: date(season.began, { dateStyle: "long" }) },
        )}
      </p>
      <div class="row">
        {Boolean(list.data?.items.length) && <SaveStandings path={path} name={`${club.name} - ${nameOf(season)}`} />}
        {club.organiser && (
          <>
            <Button onClick={() => setNaming(season)}>{t("Rename the season")}</Button>
            <Button onClick={() => setNaming({ number: next, name: "", began: 0 })}>{t("Begin a new season")}</Button>
          </>
        )}
      </div>
      {naming && <NameSeason club={club} season={naming} onClose={() => setNaming(undefined)} />}
    </>
  );
}

export function PlaceHeading() {
  return (
    <th class="place">
      <span class="visually-hidden">{t("Place", {}, "heading: first, second, third")}</span>
    </th>
  );
}

function NameSeason({ club, season, onClose }: { club: LiveClub; season: Season; onClose(): void }) {
  const [name, setName] = useState(nameOf(season));
  const fresh = season.began === 0;
  async function save() {
    await club.send(`/seasons/${season.number}`, { method: "PUT", body: { name } });
    navigate(`?season=${season.number}`, { replace: true });
  }
  const title = fresh ? t("Begin a new season") : t("Rename the season");
  return (
    <Ask title={title} action={fresh ? t("Begin the season") : t("Save")} onSubmit={save} onClose={onClose}>
      {fresh && (
        <p>{t("The present season ends, and its standings are kept. Points start from zero. Ratings go on.")}</p>
      )}
      <Field label={t("Name of the season")}>
        <input
          dir="auto"
          required
          maxLength={maxNameLength}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </Field>
    </Ask>
  );
}

function Ratings({ club, game }: { club: LiveClub; game: Game }) {
  const me = useMe();
  const path = `${club.path}/ratings/${encodeURIComponent(game.ref)}`;
  return (
    <>
      <Listing list={useParts(path, club.revision, ({ ratings }: RatingList) => ratings)}>
        {(ratings) => (
          <table class="data club-table" aria-label={t("Ratings: {title}", { title: term(game.title) })}>
            <thead>
              <tr>
                <PlaceHeading />
                <th>{t("Player")}</th>
                <th class="number">{t("Rating")}</th>
                <th class="number">{t("Played", {}, "heading: a number of games")}</th>
              </tr>
            </thead>
            <tbody>
              {ratings.map(({ player, rating, margin, unsure, played }, i) => (
                <tr key={player.id} class={classes(player.id === me?.id && "own")}>
                  <td>{!unsure && number(i + 1)}</td>
                  <td>
                    <PlayerName player={player} />
                  </td>
                  <td class="number">
                    <b>{ratingWords({ rating, unsure })}</b>
                    <div class="muted small">±{number(margin)}</div>
                  </td>
                  <td class="number">{number(played)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </Listing>
      <p class="muted small">
        {t(
          "Everyone starts at 1500. A question mark means that the rating is still unsure, and gets no place until more games are played. Games with hints or bots do not count.",
        )}
      </p>
    </>
  );
}
