import { useEffect } from "preact/hooks";
import { useTitle } from "../../ui";
import { useTable } from "./context";
import { allowSound, sound } from "./sound";

const hurryMillis = 5000;

/** Tells a player who is looking elsewhere what happens: by sound, and in the tab's title. */
export function useCues(): void {
  const { session, game, you, room } = useTable();
  const update = session.update.value;
  const due = room.phase === "playing" && you.seats.includes(update?.turn ?? 0);
  useTitle(due ? `● Your turn · ${game.title}` : game.title);

  useAwake(you.seats.length === 0);

  useEffect(() => {
    const listeners = new AbortController();
    for (const type of ["click", "keydown"]) addEventListener(type, allowSound, { signal: listeners.signal });
    if (navigator.userActivation?.hasBeenActive) allowSound();
    return () => listeners.abort();
  }, []);

  useEffect(() => {
    let turn = session.update.peek()?.turn;
    return session.watch((message) => {
      const { seats } = session.you.peek();
      if (message.type === "said" && !seats.includes(message.seat)) sound("chat");
      if (message.type !== "update") return;
      if (message.sights[0]?.events.some(({ cards, count }) => cards || count)) sound("card");
      if (message.result) sound(message.result.winners.some((seat) => seats.includes(seat)) ? "win" : "over");
      // In real time, turns come too fast for a chime each.
      else if (message.turn !== turn && seats.includes(message.turn) && !game.realTime) sound("turn");
      turn = message.turn;
    });
  }, [session, game]);

  const deadline = due ? session.deadline.value : undefined;
  useEffect(() => {
    const wait = (deadline ?? 0) - hurryMillis - performance.now();
    if (wait < 0) return;
    const timer = setTimeout(() => sound("hurry"), wait);
    return () => clearTimeout(timer);
  }, [deadline]);
}

/** Nobody touches a shared screen, which must not fall asleep for that. Over plain HTTP browsers do not offer this. */
function useAwake(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const hold = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
