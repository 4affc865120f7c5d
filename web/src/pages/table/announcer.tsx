import { useEffect, useState } from "preact/hooks";
import type { ServerMessage } from "../../api/wire.gen";
import { spoken } from "../../boards/kit/markup";
import { t } from "../../lib/language";
import { wordsOf } from "./chat";
import { useTable } from "./context";
import { dueSeats } from "./session";

const kept = 30;

/** Reads moves and chat to a screen reader as they happen, whichever panels are in sight. */
export function Announcer() {
  const { session } = useTable();
  const [lines, setLines] = useState<{ id: number; words: string }[]>([]);
  useEffect(() => {
    let id = 0;
    let due = dueSeats(session.update.peek());
    function tell(message: ServerMessage): string[] {
      const names = session.room.peek()?.seats.map(({ name }) => name) ?? [];
      if (message.type === "said") return [t("{name} says: {words}", { name: message.name, words: wordsOf(message) })];
      if (message.type === "hinted")
        return [spoken(t("Hint: {move}.", { move: message.move.replace(/[A-Z]\S+/g, "[$&]") }), names)];
      if (message.type !== "update" && message.type !== "handover") return [];
      const told = session.log.latest.map((line) => spoken(line.text, line.names, line.you));
      if (message.type === "handover") return told;
      const me = message.sights[0]?.seat ?? 0;
      if (!due.includes(me) && dueSeats(message).includes(me)) told.push(t("Your turn."));
      due = dueSeats(message);
      return told;
    }
    return session.watch((message) => {
      const added = tell(message).map((words) => ({ id: ++id, words }));
      if (added.length > 0) setLines((old) => [...old, ...added].slice(-kept));
    });
  }, [session]);
  return (
    <div class="visually-hidden" role="log" aria-live="polite" aria-label={t("Announcements")}>
      {lines.map(({ id, words }) => (
        <p key={id}>{words}</p>
      ))}
    </div>
  );
}
