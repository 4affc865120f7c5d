import type { CardName } from "../../api/scan.gen";
import { CardFace } from "../../cards";

/** A small card with its notation beneath. */
export function Mini({
  card,
  deck = "nogame",
  label = card,
}: {
  card: string;
  deck?: CardName["deck"];
  label?: string;
}) {
  return (
    <span class="scan-mini">
      <span aria-hidden="true">
        <CardFace deck={deck} card={card} />
      </span>
      {label}
    </span>
  );
}

interface CardsProps {
  cards: string[];
  deck?: CardName["deck"];
  label?: string;
  /** Which of them lie upside down. */
  turned?: boolean[];
}

export function Cards({ cards, deck, label, turned }: CardsProps) {
  return (
    <ul class="plain-list scan-cards" aria-label={label}>
      {cards.map((card, i) => (
        <li key={i} class={turned?.[i] ? "scan-turned" : undefined}>
          <Mini card={card} deck={deck} />
        </li>
      ))}
    </ul>
  );
}
