import { t } from "../../lib/language";
import { classes } from "../../lib/words";
import { Card } from "./card";

interface StockProps {
  cards: number;
  /** Makes it a button. */
  onDraw?(): void;
  /** Drawing is what the player should do now. */
  inviting?: boolean;
}

/** The face-down stock, and the place "stock". */
export function Stock({ cards, onDraw, inviting }: StockProps) {
  const name = t("Stock, {n, plural, one {# card} other {# cards}}", { n: cards });
  const body = (
    <>
      <span class={classes("spot-cards", cards > 2 && "thick")} data-place="stock">
        {cards > 0 && <Card />}
      </span>
      <span class="spot-label">{t("Stock · {cards}", { cards })}</span>
    </>
  );
  return onDraw ? (
    <button
      type="button"
      class={classes("bare spot", inviting && "target")}
      aria-label={name}
      data-rapid={inviting || undefined}
      onClick={onDraw}
    >
      {body}
    </button>
  ) : (
    <div class="spot" role="img" aria-label={name}>
      {body}
    </div>
  );
}
