import "./kit.css";
import type { CSSProperties } from "preact";
import { useContext } from "preact/hooks";
import { CardFace } from "../../cards";
import { classes } from "../../lib/words";
import type { Deck } from "../contract";
import { deckOf } from "./cards";
import { BoardContext } from "./context";

interface CardProps {
  /** Face down when left out. */
  card?: string;
  /** Outside a Board, the deck of a card that is face down. */
  deck?: Deck;
  /** Where it lies, such as "hand". A card that has a place travels to and from it: see Travel. */
  place?: string;
  class?: string;
  style?: CSSProperties;
}

/** A card, as wide as `--card`. It is silent: whatever holds it gives it a name. */
export function Card({ card, deck, place, class: extra, style }: CardProps) {
  const board = useContext(BoardContext);
  return (
    <span class={classes("card", extra)} style={style} data-card={card} data-at={place}>
      <CardFace deck={deck ?? board?.deck ?? deckOf(card ?? "")} card={card} />
    </span>
  );
}
