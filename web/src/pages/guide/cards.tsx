import type { ComponentProps } from "preact";
import { Card } from "../../boards/kit/card";
import { cardName, cardNames } from "../../boards/kit/cards";
import { t } from "../../lib/language";
import { classes } from "../../lib/words";

/** The address at which some cards are named. */
export function nameLink(cards: string[]): string {
  return `/guide/name?${new URLSearchParams({ cards: cards.join(" ") })}`;
}

/** Cards side by side, as one picture. */
export function Cards({ cards, class: extra }: { cards: string[]; class?: string }) {
  if (cards.length === 0) return null;
  return (
    <span class={classes("guide-cards", extra)} role="img" aria-label={cardNames(cards)}>
      {cards.map((card, i) => (
        <Card key={i} card={card} />
      ))}
    </span>
  );
}

/** A few cards as a hand holds them, for decoration. */
export function Fan({ cards }: { cards: string[] }) {
  return (
    <span class="guide-fan">
      {cards.map((card, i) => (
        <Card key={i} card={card} style={{ "--place": i - (cards.length - 1) / 2 }} />
      ))}
    </span>
  );
}

type CardButtonProps = Omit<ComponentProps<"button">, "class" | "role"> & {
  card: string;
  class?: string;
  verb?: "add" | "remove";
};

/** `verb` starts its name, where pressing it does more than choose it. */
export function CardButton({ card, verb, class: extra, ...rest }: CardButtonProps) {
  const name =
    verb === "add"
      ? t("Add {card}", { card: cardName(card) })
      : verb
        ? t("Remove {name}", { name: cardName(card) })
        : cardName(card);
  return (
    <button type="button" class={classes("bare guide-card", extra)} aria-label={name} title={name} {...rest}>
      <Card card={card} />
    </button>
  );
}
