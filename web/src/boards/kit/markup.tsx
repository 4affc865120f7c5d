import { useContext } from "preact/hooks";
import { Glossed } from "../../glossary";
import { Card } from "./card";
import { cardLabel, cardName } from "./cards";
import { BoardContext } from "./context";

const marks = /(\{\d\}|\[[\w/\\-]+\])/;

type Part = { words: string } | { name: string } | { card: string };

function parse(text: string, names: string[], you?: number): Part[] {
  return text.split(marks).map((piece, i, pieces) => {
    if (i % 2 === 0) return { words: piece };
    if (piece.startsWith("[")) return { card: piece.slice(1, -1) };
    const seat = Number(piece.slice(1, -1));
    if (seat !== you) return { name: names[seat - 1] || `Seat ${seat}` };
    const opensSentence = /(^|[.!?] )$/.test(pieces.slice(0, i).join(""));
    return { name: opensSentence ? "You" : "you" };
  });
}

interface MarkupProps {
  text: string;
  /** Seat n is `names[n - 1]`. Inside a Board they are known. */
  names?: string[];
  /** The seat to call "you", in text written for that, as events are. */
  you?: number;
  /** Link the decks' terms to the guide. Not for text inside a button or a link. */
  terms?: boolean;
}

/** The rules' text, with {2} as a player's name and [LN1] as a card. */
export function Markup({ text, names, you, terms }: MarkupProps) {
  const { players = [], deck } = useContext(BoardContext) ?? {};
  // The guide's "rank" and "suit" are not those of other decks.
  const linked = terms && deck !== "standard" && deck !== "own";
  return (
    <>
      {parse(text, names ?? players.map(({ name }) => name), you).map((part, i) => {
        if ("words" in part) return linked ? <Glossed key={i} text={part.words} /> : part.words;
        if ("card" in part) return <Mention key={i} card={part.card} />;
        return (
          <bdi key={i} class="mention-name">
            {part.name}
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
      {cardLabel(card)}
    </span>
  );
}

/** The same text in plain words, for a screen reader. */
export function spoken(text: string, names: string[], you?: number): string {
  return parse(text, names, you)
    .map((part) => ("words" in part ? part.words : "card" in part ? cardName(part.card) : part.name))
    .join("");
}
