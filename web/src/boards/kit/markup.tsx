import { useContext } from "preact/hooks";
import { english } from "../../api/messages.gen";
import { Glossed } from "../../glossary";
import {
  marked,
  type Part,
  partsOf,
  phraseParts,
  plain,
  type Reader,
  seatParts,
  type Told,
  whoIs,
} from "../../lib/told";
import { Card } from "./card";
import { cardLabel, cardName } from "./cards";
import { BoardContext } from "./context";

/** An event or a refusal; text with {2} for a player and [LN1] for a card; or such text of an author's. */
export type Sayable = Told | string | { phrase: string };

interface MarkupProps extends Partial<Pick<Reader, "names" | "you" | "own">> {
  text: Sayable;
  /** Link the decks' terms to the guide. Not for text inside a button or a link. */
  terms?: boolean;
}

/** What the rules say, in the reader's language, with names and cards. Inside a Board the names are known. */
export function Markup({ text, names, you, own, terms }: MarkupProps) {
  const { players = [], deck } = useContext(BoardContext) ?? {};
  // The guide's "rank" and "suit" are not those of other decks.
  const linked = terms && deck !== "standard" && deck !== "own";
  return <Parts parts={read(text, { names: names ?? players.map(({ name }) => name), you, own })} linked={linked} />;
}

/** The same in plain words, for a screen reader. */
export function spoken(text: Sayable, names: string[], you?: number): string {
  return plain(read(text, { names, you }), cardName);
}

/** A card as an argument of a message that Markup will draw. */
export function cardMark(card = ""): string {
  return `[${card}]`;
}

/** Likewise a player's name. */
export function seatMark(seat: number): string {
  return `{${seat}}`;
}

/** The arguments of a message about some seats: `who` lists them, and `who_is` says whether the reader is among them. */
export function seated(seats: number[], names: string[], you?: number) {
  return { who: <Parts parts={seatParts(seats, { names, you })} />, who_is: whoIs(seats, you) };
}

function read(text: Sayable, reader: Reader): Part[] {
  if (typeof text === "string") return marked(text, reader);
  return "phrase" in text ? phraseParts(text.phrase, reader) : partsOf(text, { ...reader, english });
}

function Parts({ parts, linked }: { parts: Part[]; linked?: boolean }) {
  return parts.map((part, i) => {
    if (typeof part === "string") return linked ? <Glossed key={i} text={part} /> : part;
    if ("card" in part) return <Mention key={i} card={part.card} />;
    if ("authored" in part) {
      return (
        <span key={i} lang="" translate={false}>
          {part.authored}
        </span>
      );
    }
    return (
      <bdi key={i} class="mention-name">
        {part.name}
      </bdi>
    );
  });
}

function Mention({ card }: { card: string }) {
  return (
    <span class="mention-card" role="img" aria-label={cardName(card)} title={cardName(card)}>
      <Card card={card} />
      <span translate={false}>{cardLabel(card)}</span>
    </span>
  );
}
