import { useEffect, useRef, useState } from "preact/hooks";
import type { Frame, Played, Slip } from "../../api/learn.gen";
import type { GameInfo } from "../../api/wire.gen";
import { Board } from "../../boards";
import { seated } from "../../boards/kit/markup";
import { reducedMotion } from "../../lib/browser";
import { sidesOf } from "../../lib/games";
import { rich, t } from "../../lib/language";
import { Loading, Page } from "../../ui";
import { type Address, linkTo } from "./address";
import { namesAt, playersOf } from "./cast";
import { Findings, Setback } from "./findings";
import { Graph } from "./graph";
import { Actions, Head } from "./head";
import { Changes, Events, isTold, Moves } from "./moves";
import { useFrames, useReview } from "./review";
import { Comparison } from "./slips";
import type { Match } from "./source";
import { Transport } from "./transport";

interface ViewerProps {
  game: GameInfo;
  match: Match;
  played: Played;
  address: Address;
  /** Where to start: whose side of the table, and after which move. */
  seat: number;
  move: number;
}

/** Browsers limit how often an address may change, so it follows once scrubbing rests. */
const restMillis = 350;
const none: never[] = [];

export function Viewer({ game, match, played, address, ...start }: ViewerProps) {
  const { record, moves: last } = played;
  const [{ at, stepped }, setPlace] = useState({ at: start.move, stepped: false });
  const [seat, setSeat] = useState(start.seat);
  const stage = useRef<HTMLDivElement>(null);
  const { sight, error, retry } = useFrames(record, seat);
  const review = useReview(record);
  const frames = sight?.frames ?? none;
  const frame = frames[at];
  const names = namesAt(played, at);
  const slip = review.slips.find((other) => other.at === at);
  const go = (to: number) => setPlace({ at: to, stepped: to === at + 1 });
  function show(to: number, side = seat) {
    go(to);
    setSeat(side);
    stage.current?.scrollIntoView({ block: "nearest", behavior: reducedMotion() ? "auto" : "smooth" });
  }
  useEffect(() => {
    const timer = setTimeout(
      () => history.replaceState(history.state, "", linkTo(address, { seat, move: at })),
      restMillis,
    );
    return () => clearTimeout(timer);
  }, [seat, at]);

  return (
    <Page title={t("Replay of {title}", { title: game.title })} width="wide" bare>
      <div class="replay">
        <Head {...{ game, match, played, address, seat }} />
        <div ref={stage} class="replay-stage">
          <div class="replay-board felt">
            {sight && frame ? (
              <Board
                game={game.ref}
                {...frame}
                // Cards travel only on a step forward; but a race tells its verdicts from these, so it always has them.
                events={stepped || game.realTime ? frame.events : none}
                seat={sight.seat}
                legal={none}
                players={names.map((name, i) => ({ seat: i + 1, name }))}
                options={played.options}
                hint={slip?.seat === sight.seat ? slip.better.move : undefined}
                play={async () => undefined}
              />
            ) : (
              !error && <Loading />
            )}
          </div>
          {error && <Setback text={error} retry={retry} />}
          <Caption {...{ frame, at, slip, played }} />
          <Graph sides={sidesOf(game, names.length)} {...{ review, names, at, last, go }} />
          <div class="replay-controls">
            <Transport {...{ at, last, go, show }} />
            <span class="muted small nowrap">
              {at} / {last}
            </span>
          </div>
        </div>
        <div class="replay-side stack">
          {!game.realTime && names.length > 1 && (
            <label class="replay-seat">
              <span class="nowrap">{t("Sit behind")}</span>
              <select value={seat} onChange={(event) => setSeat(Number(event.currentTarget.value))}>
                {names.map((_, i) => (
                  <option key={i} value={i + 1} translate={false}>
                    {playersOf(played, i + 1).reduce((earlier, later) =>
                      t("{earlier}, then {later}", { earlier, later }),
                    )}
                  </option>
                ))}
              </select>
            </label>
          )}
          <Actions {...{ game, match, played, address, seat, at }} />
          {sight && <Findings race={game.realTime} {...{ review, frames, played, seat, at, show }} />}
          <h2>{t("Moves")}</h2>
          <Moves {...{ frames, played, at }} go={show} />
        </div>
      </div>
    </Page>
  );
}

/** The move just made or, before a costly one, that move beside a better. */
function Caption({ frame, at, slip, played }: { frame?: Frame; at: number; slip?: Slip; played: Played }) {
  const due = frame?.due ?? [];
  const next =
    due.length > 0 &&
    rich("{n, plural, one {{names} is to move.} other {{names} are to move.}}", {
      n: due.length,
      names: seated(due, namesAt(played, at + 1)).who,
    });
  return (
    <div class="replay-caption" role="status">
      {slip ? (
        <div>
          <span class="badge warn">{t("Next", {}, "the move that follows")}</span>{" "}
          <Comparison slip={slip} played={played} />
        </div>
      ) : (
        <p>
          <Changes played={played} move={at} />
          {at === 0 && t("The deal.")}{" "}
          {at > 0 && isTold(frame) ? <Events frame={frame} names={namesAt(played, at)} terms /> : next}
        </p>
      )}
    </div>
  );
}
