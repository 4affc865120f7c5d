import { useContext } from "preact/hooks";
import { Card } from "./card";
import { cardName } from "./cards";
import { BoardContext } from "./context";

const marks = /(\{\d+\}|\[[A-Z][\w/\\]{1,4}\])/;

function seatName(mark: string, names: string[]): string {
  const seat = Number(mark.slice(1, -1));
  return names[seat - 1] || `Seat ${seat}`;
}

/** The rules' text, with {2} as a player's name and [LN1] as a card. Inside a Board the names are known. */
export function Markup({ text, names }: { text: string; names?: string[] }) {
  const players = useContext(BoardContext)?.players;
  const seats = names ?? players?.map(({ name }) => name) ?? [];
  return (
    <>
      {text.split(marks).map((part, i) => {
        if (i % 2 === 0) return part;
        if (part.startsWith("[")) return <Mention key={i} card={part.slice(1, -1)} />;
        return (
          <bdi key={i} class="mention-name">
            {seatName(part, seats)}
          </bdi>
        );
      })}
    </>
  );
}

function Mention({ card }: { card: string }) {
  return (
    <span class="mention-card" role="img" aria-label={cardName(card)} title={cardName(card)}>
      <Card card={card} />
      {card}
    </span>
  );
}

/** The same text in plain words, for a screen reader. */
export function spoken(text: string, names: string[]): string {
  return text
    .split(marks)
    .map((part, i) => (i % 2 === 0 ? part : part.startsWith("[") ? cardName(part.slice(1, -1)) : seatName(part, names)))
    .join("");
}
