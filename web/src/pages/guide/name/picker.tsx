import { useState } from "preact/hooks";
import { followArrows } from "../../../boards/kit/arrows";
import { factsOfDeck } from "../../../boards/kit/cards";
import type { Deck } from "../../../cards";
import { t } from "../../../lib/language";
import { CardButton } from "../cards";

const rows = 3;

/** The whole deck in three rows, with its odd card last. It is one stop for the Tab key. */
export function Picker({ deck, chosen, onPick }: { deck: Deck; chosen: string[]; onPick: (card: string) => void }) {
  const cards = factsOfDeck(deck).map(({ card }) => card);
  const columns = Math.floor(cards.length / rows);
  const [focused, setFocused] = useState("");
  const stop = cards.includes(focused) ? focused : cards[0];
  return (
    <fieldset key={deck} class="guide-picker" aria-label={t("The deck")} onKeyDown={followArrows}>
      {cards.map((card, i) => {
        const row = Math.min(Math.floor(i / columns), rows - 1);
        return (
          <CardButton
            key={card}
            card={card}
            style={{ gridArea: `${row + 1} / ${i - row * columns + 1}` }}
            tabIndex={card === stop ? 0 : -1}
            aria-pressed={chosen.includes(card)}
            onFocus={() => setFocused(card)}
            onClick={() => onPick(card)}
          />
        );
      })}
    </fieldset>
  );
}
