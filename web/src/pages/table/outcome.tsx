import "./outcome.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Result, Seat } from "../../api/wire.gen";
import { seated } from "../../boards/kit/markup";
import { chosenBot } from "../../lib/games";
import { authored, rich, t } from "../../lib/language";
import { levelWord } from "../../lib/levels";
import { classes } from "../../lib/words";
import { goalWords } from "../../setup/settings";
import { Button, Icon, IconButton } from "../../ui";
import { useTable } from "./context";
import { HomeLink } from "./muster";
import { GameScores, replayLink, ScoreSheet } from "./score";
import { ConfigureDialog } from "./terms";

/** How the game ended and what can follow. It lies over the hand, which is done with, and folds away. */
export function Outcome({ result, number }: { result: Result; number: number }) {
  const { room, game, you, names, me, company } = useTable();
  const [folded, setFolded] = useState<boolean>();
  const [configuring, setConfiguring] = useState(false);
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!document.activeElement?.matches("input")) ref.current?.focus({ preventScroll: true });
  }, [folded]);

  if (folded) {
    return (
      <Button kind="primary" class="outcome-folded" icon="up" onClick={() => setFolded(false)}>
        {t("Show the result")}
      </Button>
    );
  }
  const goal = room.setup.settings?.goal;
  const matchWon = goal && room.phase === "over" && room.score.winners.length > 0;
  const winners = matchWon ? room.score.winners : result.winners;
  const lost = me !== undefined && !winners.includes(me);
  const end = game.ends.find(({ name }) => name === result.end);
  const why = end?.text ?? result.end;
  // Where there is one side, or the rules name the loser, "nobody won" would be the wrong story.
  const losers = room.seats.map(({ seat }) => seat).filter((seat) => !winners.includes(seat));
  const oneSide = (room.teams || room.seats.length) === 1;
  const toldAsLoss = !matchWon && !end?.stall && losers.length > 0 && (end?.loss || oneSide);
  const { who, who_is } = seated(toldAsLoss ? losers : winners, names, me);
  const headline = toldAsLoss
    ? rich("{who_is, select, you {You lost} youAll {{who} lost} several {{who} lost} other {{who} lost}}", {
        who,
        who_is,
      })
    : winners.length === 0
      ? t("Nobody won")
      : matchWon
        ? rich(
            "{who_is, select, you {You won the match} youAll {{who} won the match} several {{who} won the match} other {{who} won the match}}",
            { who, who_is },
          )
        : rich("{who_is, select, you {You won} youAll {{who} won} several {{who} won} other {{who} won}}", {
            who,
            who_is,
          });
  const reason = <span {...(game.written && authored)}>{why}</span>;
  return (
    <section
      ref={ref}
      tabIndex={-1}
      class={classes("outcome paper", game.realTime && "after-race", folded === false && "recalled")}
      aria-labelledby="outcome-title"
    >
      <div class="outcome-head">
        {winners.length > 0 && (
          <span class={classes("outcome-crown", lost && "theirs")}>
            <Icon name="crown" />
          </span>
        )}
        <div>
          <h2 id="outcome-title">{headline}</h2>
          <p class="muted small sentence">
            {result.points > 0
              ? // Translators: {reason} says how the game ended, such as "a hand was emptied".
                rich("{reason}, for {points, plural, one {# point} other {# points}}.", {
                  reason,
                  points: result.points,
                })
              : why && rich("{reason}.", { reason })}{" "}
            {goal && !matchWon ? t("{goal}.", { goal: goalWords(game, goal) }) : ""}
          </p>
        </div>
        <IconButton icon="down" label={t("Look at the table")} onClick={() => setFolded(true)} />
      </div>
      {goal ? <ScoreSheet /> : result.scores && <GameScores result={result} />}
      {room.arranged && room.phase === "over" ? (
        <div class="outcome-again">
          <HomeLink class="button primary" />
        </div>
      ) : (
        <Again>{me && !lost && <StepUp />}</Again>
      )}
      <div class="outcome-links">
        {/* With others here the table stays open, so that it can call its player back for the next game. */}
        <a
          class="button quiet"
          href={replayLink(room.id, number, me)}
          target={company && you.seats.length > 0 ? "_blank" : undefined}
          rel="noopener"
        >
          <Icon name="chart" /> {t("Replay", {}, "button: watch the game again")}
        </a>
        {lost && !game.written && (
          <a class="button quiet" href={`/learn/${game.name}`} target="_blank" rel="noopener">
            <Icon name="book" /> {t("Lesson")}
          </a>
        )}
        {you.host && room.phase === "over" && (
          <Button kind="quiet" icon="settings" onClick={() => setConfiguring(true)}>
            {t("Set up")}
          </Button>
        )}
      </div>
      {configuring && <ConfigureDialog onClose={() => setConfiguring(false)} />}
    </section>
  );
}

/** For someone who has beaten a table of bots: the same again, against the next level. */
function StepUp() {
  const { room, game, you, send, ask } = useTable();
  const others = room.seats.filter(({ seat }) => !you.seats.includes(seat));
  const level = game.bots[Math.max(...others.map(({ bot = "" }) => game.bots.indexOf(bot))) + 1];
  if (!level || !you.host || room.phase !== "over" || others.some(({ bot }) => !bot)) return null;
  const stepUp = () => {
    chosenBot.value = level;
    return others.every(({ seat }) => send({ type: "addBot", seat, bot: level })) && ask({ type: "ready" });
  };
  return (
    <Button icon="bot" onClick={stepUp}>
      {t("Next level: {level}", { level: levelWord(level) })}
    </Button>
  );
}

function Again({ children }: { children: ComponentChildren }) {
  const { session, room, you, send, ask, names } = useTable();
  const { turnHours, noStandIn } = room.setup.settings ?? {};
  const players = room.seats.filter(({ taken, standIn }) => taken && (turnHours || !standIn));
  const ready = players.filter((seat) => seat.ready);
  const asked = ready.some(({ seat }) => you.seats.includes(seat));
  const named = (seats: Seat[]) =>
    seated(
      seats.map(({ seat }) => seat),
      names,
    ).who;
  const awaited = players.filter((seat) => !seat.ready);
  const away = awaited.filter(({ connected }) => !connected);
  const waiting = ready.length > 0 && awaited.length > 0;
  const status = asked
    ? rich("Waiting for {names}…", { names: named(awaited) })
    : rich("{n, plural, one {{names} is ready.} other {{names} are ready.}}", { names: named(ready), n: ready.length });
  const dealAt = session.dealAt.value;
  return (
    <>
      {you.seats.length > 0 && (
        <div class="outcome-again">
          {asked && you.host && away.length > 0 && !turnHours && !noStandIn ? (
            <Button icon="bot" onClick={() => away.every(({ seat }) => send({ type: "standIn", seat }))}>
              <span>{rich("Let a bot stand in for {names}", { names: named(away) })}</span>
            </Button>
          ) : (
            <Button kind="primary" aria-disabled={asked} onClick={() => asked || ask({ type: "ready" })}>
              {room.phase === "between" ? t("Next game") : t("Rematch")}
            </Button>
          )}
          {children}
        </div>
      )}
      <div class="outcome-status muted small">
        <p role="status">{waiting && status}</p>
        {waiting && dealAt && <DealCountdown at={dealAt} />}
      </div>
    </>
  );
}

function DealCountdown({ at }: { at: number }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(performance.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((at - performance.now()) / 1000));
  return (
    <span role="timer">
      {t("Dealing in {time}", { time: `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` })}
    </span>
  );
}
