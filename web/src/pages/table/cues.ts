import { useEffect } from "preact/hooks";
import { t } from "../../lib/language";
import { useTitle } from "../../ui";
import { useTable } from "./context";
import { dueSeats } from "./session";
import { allowSound, sound } from "./sound";

const hurryMillis = 5000;

/** Tells a player who is looking elsewhere what happens: by sound, and in the tab's title. */
export function useCues(): void {
  const { session, game, you, room } = useTable();
  const update = session.update.value;
  const due = room.phase === "playing" ? dueSeats(update).find((seat) => you.seats.includes(seat)) : undefined;
  const awaited = room.dealIn && room.seats.some(({ seat, ready }) => !ready && you.seats.includes(seat));
  useTitle(
    due
      ? t("● Your turn · {title}", { title: game.title })
      : awaited
        ? t("● Play again? · {title}", { title: game.title })
        : game.title,
  );
  useEffect(() => void (awaited && sound("turn")), [Boolean(awaited)]);

  useAwake(you.seats.length === 0);
  useSoundAllowed();

  useEffect(() => {
    let before = dueSeats(session.update.peek());
    return session.watch((message) => {
      const { seats } = session.you.peek();
      if (message.type === "said" && !seats.includes(message.seat)) sound("chat");
      if (message.type !== "update") return;
      if (message.sights[0]?.events.some(({ cards, count }) => cards || count)) sound("card");
      const called = dueSeats(message).some((seat) => seats.includes(seat) && !before.includes(seat));
      if (message.result) sound(message.result.winners.some((seat) => seats.includes(seat)) ? "win" : "over");
      // In real time, turns come too fast for a chime each.
      else if (called && !game.realTime) sound("turn");
      before = dueSeats(message);
    });
  }, [session, game]);

  const deadline = due ? session.deadlines.value[due] : undefined;
  useEffect(() => {
    const wait = (deadline ?? 0) - hurryMillis - performance.now();
    if (wait < 0) return;
    const timer = setTimeout(() => sound("hurry"), wait);
    return () => clearTimeout(timer);
  }, [deadline]);
}

export function useSoundAllowed(): void {
  useEffect(() => {
    const listeners = new AbortController();
    for (const type of ["click", "keydown"]) addEventListener(type, allowSound, { signal: listeners.signal });
    if (navigator.userActivation?.hasBeenActive) allowSound();
    return () => listeners.abort();
  }, []);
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
