import "./rules.css";
import type { Figure } from "../../api/learn.gen";
import { Card } from "../../boards/kit/card";
import { cardNames } from "../../boards/kit/cards";
import { Markup } from "../../boards/kit/markup";

/** Rows of cards that show what a game's words mean. */
export function Figures({ figures }: { figures: Figure[] }) {
  return (
    <div class="rules-figures">
      {figures.map(({ cards, caption }) => (
        <figure key={caption}>
          <div role="img" aria-label={cardNames(cards)}>
            {cards.map((card) => (
              <Card key={card} card={card} />
            ))}
          </div>
          <figcaption>
            <Markup text={caption} terms />
          </figcaption>
        </figure>
      ))}
    </div>
  );
}
