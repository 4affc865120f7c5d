import { Markup } from "./markup";

/** A game's rules in a few lines. */
export function Brief({ lines = [] }: { lines?: string[] }) {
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
