import { useState } from "preact/hooks";
import type { Played } from "../../api/learn.gen";
import type { GameInfo } from "../../api/wire.gen";
import { Markup } from "../../boards/kit/markup";
import { copyText, download } from "../../lib/browser";
import { navigate } from "../../lib/router";
import { count, listOf } from "../../lib/words";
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
        <nav class="replay-back" aria-label="This game’s table">
          <a class="button quiet" href={`/t/${encodeURIComponent(address.place)}`}>
            <Icon name="back" />
            Back to the table
          </a>
          <a class="button quiet" href={`/history/${encodeURIComponent(address.place)}`}>
            All its games
          </a>
        </nav>
      )}
      <div>
        <h1>
          <bdi>{title || `Replay of ${game.title}`}</bdi>
        </h1>
        <p class="muted">
          {title && `${game.title}. `}
          <Markup text={outcomeOf(played)} names={names} /> <bdi>{date}</bdi>
        </p>
        {note && <p dir="auto">{note}</p>}
      </div>
      {match.games.length > 1 && (
        <Field
          label={<span class="visually-hidden">Game of the match</span>}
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
                Game {i + 1} of {match.games.length}: {winnersOf(other)}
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
  return winners ? `${listOf(winners) || "Nobody"} won` : "Unfinished";
}

function outcomeOf({ outcome, result, moves }: Played): string {
  if (!outcome) return `The record stops after ${count(moves, "move")}, before the game’s end.`;
  return result?.scores ? `${outcome} Scores: ${bySeat(result.scores)}.` : outcome;
}

function bySeat(scores: number[]): string {
  return scores.map((score, i) => `{${i + 1}} ${score}`).join(", ");
}

function scoreOf(scores: number[], game: GameInfo): string {
  return `${game.byPoints ? "Points" : "Wins"} in all: ${bySeat(scores)}.`;
}

/** What can be taken away from a replay, and its rules. */
export function Actions({ game, match, played, address, seat, at }: HeadProps) {
  const [reading, setReading] = useState(false);
  const several = match.games.length > 1;
  async function copy() {
    const copied = await copyText(location.origin + linkTo(address, { seat, move: at }));
    toast(copied ? "Link copied. It opens at this move." : "Copy the link from the address bar.");
  }
  return (
    <div class="row replay-actions">
      <Button icon="link" onClick={copy}>
        Copy link
      </Button>
      <Button icon="download" onClick={() => download(`${game.name}.baize`, played.record)}>
        {several ? "This game" : "Record"}
      </Button>
      {several && (
        <Button icon="download" onClick={() => download(`${game.name}-match.baize`, wholeRecord(match))}>
          Whole match
        </Button>
      )}
      <Button icon="book" onClick={() => setReading(true)}>
        Rules
      </Button>
      {reading && (
        <Dialog title={`Rules of ${game.title}`} onClose={() => setReading(false)} wide>
          <RulesPanel game={game.ref} options={played.options} />
        </Dialog>
      )}
    </div>
  );
}
