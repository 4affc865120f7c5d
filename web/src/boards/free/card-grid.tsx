import "./free.css";
import { useState } from "preact/hooks";
import { followArrows } from "../kit/arrows";
import { Card } from "../kit/card";
import { cardName } from "../kit/cards";

interface CardGridProps {
  label: string;
  cards: string[];
  /** Cards are known by their place, since there may be twins. */
  chosen(index: number): boolean;
  onToggle(index: number): void;
  class?: string;
}

/** Cards to choose among. It is one stop for the Tab key. */
export function CardGrid({ label, cards, chosen, onToggle, class: extra = "" }: CardGridProps) {
  const [stop, setStop] = useState(0);
  return (
    <fieldset class={`free-grid ${extra}`} aria-label={label} onKeyDown={followArrows} data-rapid>
      {cards.map((card, i) => (
        <button
          key={i}
          type="button"
          class="bare"
          tabIndex={i === Math.min(stop, cards.length - 1) ? 0 : -1}
          aria-label={cardName(card)}
          aria-pressed={chosen(i)}
          onFocus={() => setStop(i)}
          onClick={() => onToggle(i)}
        >
          <Card card={card} />
        </button>
      ))}
    </fieldset>
  );
}
