import { useEffect, useState } from "preact/hooks";
import { authored, rich } from "../../lib/language";
import { stored } from "../../lib/storage";
import { learnt } from "../learn/progress";
import { Brief } from "../rules/brief";
import { useTable } from "./context";

/** The games that have been played to an end on this browser. */
const finished = stored<string[]>("games-finished", []);

/** The game in a few lines, and the way to its lesson, which opens beside the table. */
export function Primer() {
  const { game, room } = useTable();
  if (game.written) {
    return (
      <div class="primer stack">
        {game.brief?.map((text, i) => (
          <p key={i} {...authored}>
            {text}
          </p>
        ))}
      </div>
    );
  }
  return (
    <div class="primer">
      <Brief game={game.ref} options={room.setup.options} />
      <p>
        {rich("Or learn by playing, in <link>a short lesson</link>.", {
          link: (words) => (
            <a href={`/learn/${game.name}`} target="_blank" rel="noopener">
              {words}
            </a>
          ),
        })}
      </p>
    </div>
  );
}

/** Whether a player here has yet to finish this game, and has yet to move at this sitting. */
export function useNewcomer(): { newcomer: boolean; moved: boolean } {
  const { session, game, you } = useTable();
  const [moved, setMoved] = useState(false);
  const seated = you.seats.length > 0;
  const known = finished.value.includes(game.ref) || learnt.value.includes(game.ref);
  const over = session.update.value?.result !== undefined;
  useEffect(() => session.watch((message) => message.type === "update" && message.ack && setMoved(true)), [session]);
  useEffect(() => {
    if (over && seated && !known) finished.value = [...finished.value, game.ref];
  }, [over, seated, known]);
  return { newcomer: seated && !known, moved };
}
