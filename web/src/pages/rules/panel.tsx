import { Markup } from "../../boards/kit/markup";
import { useGames } from "../../lib/games";

/** The rules in force at a table. The table puts it in a dialog. */
export default function RulesPanel({ game }: { game: string; options: Record<string, string> }) {
  const brief = useGames().data?.games.find(({ name }) => name === game)?.brief ?? [];
  return (
    <div class="prose">
      {brief.map((line) => (
        <p key={line}>
          <Markup text={line} />
        </p>
      ))}
    </div>
  );
}
