import { useGame } from "../../lib/games";
import { rich } from "../../lib/language";
import { Loading, Notice } from "../../ui";
import { Book } from "./book";

interface PanelProps {
  game: string;
  options: Record<string, string>;
  /** The reader is in the lesson already. */
  learning?: boolean;
}

/** The rules in force in a game, for a dialog that lies over it. */
export default function RulesPanel({ game: name, options, learning }: PanelProps) {
  const { data: game, error } = useGame(name);
  if (!game) return error ? <Notice kind="error">{error}</Notice> : <Loading />;
  return (
    <Book game={game} options={options} aside>
      {!learning && (
        <p>
          {rich("Or learn by playing, in <link>a short lesson</link>.", {
            link: (words) => (
              <a href={`/learn/${name}`} target="_blank" rel="noopener">
                {words}
              </a>
            ),
          })}
        </p>
      )}
    </Book>
  );
}
