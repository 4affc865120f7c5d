import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Sight } from "../../api/wire.gen";
import { Board, type Player, type PlayOptions } from "../../boards";
import { Markup } from "../../boards/kit/markup";
import { stored } from "../../lib/storage";
import { toast } from "../../ui";
import { dismissToast } from "../../ui/toast";
import { useRemarks, wordsOf } from "./chat";
import { useTable } from "./context";
import { Curtain, type Hands } from "./curtain";
import { type Arrival, dueSeats } from "./session";

/** The board of the current game, joined to the table's socket. */
export function Stage({ update, hands }: { update: Arrival; hands: Hands }) {
  const { session, room, game, names } = useTable();
  const players = usePlayers(dueSeats(update));
  const { sight } = hands;
  useForcedMove(update, sight, play);
  useUnread(update, sight?.seat ?? 0);
  if (!sight) return null;

  const own = update.sights.filter(({ seat }) => seat !== 0);
  // A move that cannot leave is not shown as made.
  const sent = session.connected.value ? session.unanswered.value : [];
  const pending = sent.find(({ move, legal }) => legal && move.seat === sight.seat)?.move;
  const hint = session.hint.value;
  const hinted = hint?.game === update.game && hint.step === update.step && hint.seat === sight.seat;

  async function play(
    move: string,
    { seat = sight?.seat ?? 0, step = update.step, reaction, quiet }: PlayOptions = {},
  ) {
    // A second click on a slow link must not become a second move.
    const busy = session.unanswered
      .peek()
      .some(({ move: sent, legal }) =>
        game.realTime ? sent.seat === seat && sent.step === step && sent.move === move : legal,
      );
    if (busy || seat === 0) return undefined;
    // A seat's only move may be made by the page itself, which must not take the seat back from its stand-in.
    if (room.seats[seat - 1]?.standIn && !game.realTime && sight?.legal.length === 1) return undefined;
    const legal = own.some((other) => other.seat === seat && other.legal.includes(move));
    if (legal) dismissToast();
    const refusal = await session.move({ seat, game: update.game, step, move, reaction }, legal);
    if (refusal && !quiet) toast(<Markup text={refusal} names={names} terms />, "error");
    return refusal;
  }

  const live = {
    seats: own,
    closed: session.closedStep.value === update.step,
    openUntil: update.at + (update.open ?? 0),
  };
  return (
    <>
      <Board
        game={game.ref}
        view={sight.view}
        seat={sight.seat}
        legal={sight.legal}
        events={sight.events}
        past={session.past.of(sight.seat)}
        turn={dueSeats(update).includes(sight.seat) ? sight.seat : update.turn}
        step={update.step}
        result={update.result}
        players={players}
        options={room.setup.options ?? {}}
        hint={hinted ? hint.move : undefined}
        pending={pending?.move}
        play={play}
        live={game.realTime ? live : undefined}
      />
      <Curtain hands={hands} />
    </>
  );
}

/** On a shared screen, tells a player what was said to them alone, and takes it away with their hand. */
function useUnread(update: Arrival, seat: number): void {
  const { session, names } = useTable();
  const told = useRef(false);
  useLayoutEffect(() => {
    const unread = session.past.takeUnread(seat).slice(-mostUnread);
    if (unread.length === 0) return;
    told.current = true;
    toast(
      unread.map((event, i) => (
        <div key={i}>
          <Markup text={event} names={names} />
        </div>
      )),
      "info",
      unreadMillis,
    );
  }, [update, seat]);
  useLayoutEffect(
    () => () => {
      if (told.current) dismissToast();
      told.current = false;
    },
    [seat],
  );
}

const mostUnread = 4;
const unreadMillis = 15_000;

export const playsForced = stored("plays-forced-moves", false);
const forcedMillis = 600;

/** For a player who has asked, makes a move that is the only one and names no card. */
function useForcedMove(update: Arrival, sight: Sight | undefined, play: (move: string) => void): void {
  const { game } = useTable();
  const [only, ...others] = sight && dueSeats(update).includes(sight.seat) ? sight.legal : [];
  const forced = playsForced.value && !game.realTime && others.length === 0 && !only?.includes(" ") ? only : undefined;
  useEffect(() => {
    if (!forced) return;
    const timer = setTimeout(() => play(forced), forcedMillis);
    return () => clearTimeout(timer);
  }, [forced, update]);
}

function usePlayers(due: number[]): Player[] {
  const { session, room, names } = useTable();
  const remarks = useRemarks();
  return room.seats.map(({ seat, mark, bot, taken, connected, standIn }) => ({
    seat,
    mark,
    name: names[seat - 1] ?? "",
    bot: Boolean(bot || standIn || !taken),
    level: bot,
    away: taken && (standIn || (!connected && !room.setup.settings?.turnHours)),
    score: room.setup.settings?.goal ? room.score.totals[seat - 1] : undefined,
    remark: remarks[seat] && wordsOf(remarks[seat]),
    due: due.includes(seat),
    deadline: session.deadlines.value[seat],
  }));
}
