import { Markup } from "../../boards/kit/markup";
import { Loading, Notice } from "../../ui";
import { useRulebook } from "./rulebook";

/** A game's rules in a few lines, as they are under some options. */
export function Brief({ game, options = {} }: { game: string; options?: Record<string, string> }) {
  const { book, error } = useRulebook(game, options);
  if (!book) return error ? <Notice kind="error">{error}</Notice> : <Loading />;
  return <Lines lines={book.brief} />;
}

export function Lines({ lines = [] }: { lines?: string[] }) {
  return (
    <ul>
      {lines.map((line) => (
        <li key={line}>
          <Markup text={line} terms />
        </li>
      ))}
    </ul>
  );
}
