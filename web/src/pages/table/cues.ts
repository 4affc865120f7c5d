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

  useEffect(() => {
    if (!due || !update?.clock || update.clock <= hurryMillis) return;
    const timer = setTimeout(() => sound("hurry"), update.at + update.clock - hurryMillis - performance.now());
    return () => clearTimeout(timer);
  }, [due, update]);
}
