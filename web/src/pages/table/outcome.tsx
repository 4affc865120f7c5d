import "./outcome.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Result } from "../../api/wire.gen";
import { Markup } from "../../boards/kit/markup";
import { chosenBot } from "../../lib/games";
import { classes, count, listOf, sentenceCase } from "../../lib/words";
import { goalWords } from "../../setup/settings";
import { Button, Icon, IconButton } from "../../ui";
import { useTable } from "./context";
import { replayLink, ScoreSheet } from "./score";
import { ConfigureDialog } from "./terms";

/** How the game ended and what can follow. It lies over the hand, which is done with, and folds away. */
export function Outcome({ result, number }: { result: Result; number: number }) {
  const { room, game, you, names, me } = useTable();
  const [folded, setFolded] = useState<boolean>();
  const [configuring, setConfiguring] = useState(false);
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!document.activeElement?.matches("input")) ref.current?.focus({ preventScroll: true });
  }, [folded]);

  if (folded) {
    return (
      <Button kind="primary" class="outcome-folded" icon="up" onClick={() => setFolded(false)}>
        Show the result
      </Button>
    );
  }
  const goal = room.setup.settings?.goal;
  const matchWon = goal && room.phase === "over" && room.score.winners.length > 0;
  const winners = matchWon ? room.score.winners : result.winners;
  const lost = me !== undefined && !winners.includes(me);
  const end = game.ends.find(({ name }) => name === result.end)?.text ?? result.end;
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
          <h2 id="outcome-title">
            <Markup text={headline(winners, matchWon ? " the match" : "")} names={names} you={me} />
          </h2>
          <p class="muted small">
            {sentenceCase(end.slice(0, 1)) + end.slice(1)}
            {result.points > 0 && `, for ${count(result.points, "point")}`}.
            {goal && !matchWon ? ` First to ${goalWords(game, goal)}.` : ""}
          </p>
        </div>
        <IconButton icon="down" label="Look at the table" onClick={() => setFolded(true)} />
      </div>
      {goal ? <ScoreSheet /> : null}
      <Again>{me && !lost && <StepUp />}</Again>
      <div class="outcome-links">
        <a class="button quiet" href={replayLink(room.id, number, me)}>
          <Icon name="chart" /> Replay
        </a>
        {lost && (
          <a class="button quiet" href={`/learn/${game.name}`} target="_blank" rel="noopener">
            <Icon name="book" /> Lesson
          </a>
        )}
        {you.host && room.phase === "over" && (
          <Button kind="quiet" icon="settings" onClick={() => setConfiguring(true)}>
            Set up
          </Button>
        )}
      </div>
      {configuring && <ConfigureDialog onClose={() => setConfiguring(false)} />}
    </section>
  );
}

function headline(winners: number[], what: string): string {
  return winners.length === 0 ? "Nobody won" : `${listOf(winners.map((seat) => `{${seat}}`))} won${what}`;
}

/** For someone who has beaten a table of bots: the same again, against the next level. */
function StepUp() {
  const { room, you, catalog, send } = useTable();
  const others = room.seats.filter(({ seat }) => !you.seats.includes(seat));
  const level = catalog.bots[Math.max(...others.map(({ bot = "" }) => catalog.bots.indexOf(bot))) + 1];
  if (!level || !you.host || room.phase !== "over" || others.some(({ bot }) => !bot)) return null;
  const stepUp = () => {
    chosenBot.value = level;
    if (others.every(({ seat }) => send({ type: "addBot", seat, bot: level }))) send({ type: "ready" });
  };
  return (
    <Button icon="bot" onClick={stepUp}>
      Next level: {level}
    </Button>
  );
}

function Again({ children }: { children: ComponentChildren }) {
  const { room, you, send, names } = useTable();
  const present = room.seats.filter(({ taken, connected }) => taken && connected);
  const ready = present.filter((seat) => seat.ready);
  const asked = ready.some(({ seat }) => you.seats.includes(seat));
  const marks = (seats: typeof present) => listOf(seats.map(({ seat }) => `{${seat}}`));
  const waitingFor = present.filter((seat) => !seat.ready);
  const status = asked
    ? `Waiting for ${marks(waitingFor)}…`
    : `${marks(ready)} ${ready.length > 1 ? "are" : "is"} ready.`;
  return (
    <>
      {you.seats.length > 0 && (
        <div class="outcome-again">
          <Button kind="primary" aria-disabled={asked} onClick={() => asked || send({ type: "ready" })}>
            {room.phase === "between" ? "Next game" : "Rematch"}
          </Button>
          {children}
        </div>
      )}
      <p class="muted small" role="status">
        {ready.length > 0 && waitingFor.length > 0 && <Markup text={status} names={names} />}
      </p>
    </>
  );
}
