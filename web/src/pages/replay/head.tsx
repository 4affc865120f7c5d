import { useState } from "preact/hooks";
import type { Played } from "../../api/learn.gen";
import type { GameInfo } from "../../api/wire.gen";
import { Markup } from "../../boards/kit/markup";
import { copyText, download } from "../../lib/browser";
import { authored, list, number, t } from "../../lib/language";
import { navigate } from "../../lib/router";
import { Button, Dialog, Field, Icon, toast } from "../../ui";
import RulesPanel from "../rules/panel";
import { type Address, atTable, linkTo, wholeRecord } from "./address";
import { finishers } from "./cast";
import type { Match } from "./source";

interface HeadProps {
  game: GameInfo;
  match: Match;
  played: Played;
  address: Address;
  seat: number;
  at: number;
}

/** Which game this is and how it ended. */
export function Head({ game, match, played, address, seat }: Omit<HeadProps, "at">) {
  const { title, date, note } = played;
  const names = finishers(played);
  return (
    <header class="replay-head stack">
      {atTable(address) && (
        <nav class="replay-back" aria-label={t("This game’s table")}>
          <a class="button quiet" href={`/t/${encodeURIComponent(address.place)}`}>
            <Icon name="back" />
            {t("Back to the table")}
          </a>
          <a class="button quiet" href={`/history/${encodeURIComponent(address.place)}`}>
            {t("All its games")}
          </a>
        </nav>
      )}
      <div>
        <h1>{title ? <bdi {...authored}>{title}</bdi> : t("Replay of {title}", { title: game.title })}</h1>
        <p class="muted">
          {title && (
            <>
              <bdi>{game.title}</bdi> ·{" "}
            </>
          )}
          <Markup text={outcomeOf(played)} names={names} /> <bdi>{date}</bdi>
        </p>
        {note && <p {...authored}>{note}</p>}
      </div>
      {match.games.length > 1 && (
        <Field
          label={<span class="visually-hidden">{t("Game of the match")}</span>}
          help={match.scores && <Markup text={scoreOf(match.scores, game)} names={names} />}
        >
          <select
            value={address.number}
            onChange={({ currentTarget: { value } }) =>
              navigate(linkTo({ ...address, number: Number(value) }, { seat }))
            }
          >
            {match.games.map((other, i) => (
              <option key={i} value={match.first + i}>
                {t("Game {number} of {games}: {outcome}", {
                  number: i + 1,
                  games: match.games.length,
                  outcome: winnersOf(other),
                })}
              </option>
            ))}
          </select>
        </Field>
      )}
    </header>
  );
}

function winnersOf(played: Played): string {
  const names = finishers(played);
  const winners = played.result?.winners.map((seat) => names[seat - 1] ?? "");
  if (!winners) return t("Unfinished");
  if (winners.length === 0) return t("Nobody won");
  return t("{who_is, select, you {You won} youAll {{who} won} several {{who} won} other {{who} won}}", {
    who: list(winners),
    who_is: winners.length > 1 ? "several" : "other",
  });
}

function outcomeOf({ outcome, result, moves }: Played): string {
  if (!outcome)
    return t("The record stops after {n, plural, one {# move} other {# moves}}, before the game’s end.", { n: moves });
  return result?.scores ? t("{outcome} Scores: {scores}.", { outcome, scores: bySeat(result.scores) }) : outcome;
}

function bySeat(scores: number[]): string {
  return list(
    scores.map((score, i) => `{${i + 1}} ${number(score)}`),
    "unit",
  );
}

function scoreOf(scores: number[], game: GameInfo): string {
  return game.byPoints
    ? t("Points in all: {scores}.", { scores: bySeat(scores) })
    : t("Wins in all: {scores}.", { scores: bySeat(scores) });
}

/** What can be taken away from a replay, and its rules. */
export function Actions({ game, match, played, address, seat, at }: HeadProps) {
  const [reading, setReading] = useState(false);
  const several = match.games.length > 1;
  async function copy() {
    const copied = await copyText(location.origin + linkTo(address, { seat, move: at }));
    toast(copied ? t("Link copied. It opens at this move.") : t("Copy the link from the address bar."));
  }
  return (
    <div class="row replay-actions">
      <Button icon="link" onClick={copy}>
        {t("Copy link")}
      </Button>
      <Button icon="download" onClick={() => download(`${game.name}.baize`, played.record)}>
        {several ? t("This game") : t("Record", {}, "button: download the game’s record")}
      </Button>
      {several && (
        <Button icon="download" onClick={() => download(`${game.name}-match.baize`, wholeRecord(match))}>
          {t("Whole match")}
        </Button>
      )}
      <Button icon="book" onClick={() => setReading(true)}>
        {t("Rules")}
      </Button>
      {reading && (
        <Dialog title={t("Rules of {title}", { title: game.title })} onClose={() => setReading(false)} wide>
          <RulesPanel game={game.ref} options={played.options} />
        </Dialog>
      )}
    </div>
  );
}
