import { useEffect, useState } from "preact/hooks";
import type { ServerMessage } from "../../api/wire.gen";
import { spoken } from "../../boards/kit/markup";
import { wordsOf } from "./chat";
import { useTable } from "./context";

const kept = 30;

/** Reads moves and chat to a screen reader as they happen, whichever panels are in sight. */
export function Announcer() {
  const { session } = useTable();
  const [lines, setLines] = useState<{ id: number; words: string }[]>([]);
  useEffect(() => {
    let id = 0;
    let turn = session.update.peek()?.turn;
    function tell(message: ServerMessage): string[] {
      const names = session.room.peek()?.seats.map(({ name }) => name) ?? [];
      const { seats } = session.you.peek();
      if (message.type === "said") return [`${message.name} says: ${wordsOf(message)}`];
      if (message.type === "hinted") return [spoken(`Hint: ${message.move.replace(/[A-Z]\S+/g, "[$&]")}.`, names)];
      if (message.type !== "update") return [];
      const me = seats.length === 1 ? seats[0] : undefined;
      const texts = message.sights[0]?.events.flatMap(({ text }) => text || []) ?? [];
      if (message.turn !== turn && message.turn === me) texts.push("Your turn.");
      turn = message.turn;
      return texts.map((text) => spoken(text, names, me));
    }
    return session.watch((message) => {
      const added = tell(message).map((words) => ({ id: ++id, words }));
      if (added.length > 0) setLines((old) => [...old, ...added].slice(-kept));
    });
  }, [session]);
  return (
    <div class="visually-hidden" role="log" aria-live="polite" aria-label="Announcements">
      {lines.map(({ id, words }) => (
        <p key={id}>{words}</p>
      ))}
    </div>
  );
}
