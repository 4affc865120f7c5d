import type { View } from "../../api/focus.gen";
import { t } from "../../lib/language";
import { classes } from "../../lib/words";
import { Icon } from "../../ui";
import type { BoardProps } from "../contract";
import { Card, cardName } from "../kit";

type Look = "ground" | "shape";

/** The top two cards side by side, under the rule that they are to be matched by. */
export function Pair({ view, options, live, result }: BoardProps<View>) {
  const [top, below] = view.pair.toReversed();
  const [lower, upper] = view.staggered ? (["shape", "ground"] as const) : (["ground", "shape"] as const);
  const closed = live?.closed && !result;
  return (
    <div class={classes("focus-pair", view.staggered && "staggered", closed && "closed")}>
      <p class="focus-direction">
        <strong>
          {view.staggered && <Icon name="rotate" />}
          {view.staggered ? t("Stagger") : t("Plain matching")}
        </strong>
        <span>{closed ? t("calls closed") : outlook(view, options.stagger)}</span>
      </p>
      <Side key={`below ${view.flips}`} where="below" card={below} look={lower} />
      <span class="focus-equals" role="img" aria-label={t("must be the same as")}>
        =
      </span>
      <Side key={`top ${view.flips}`} where="top" card={top} look={upper} />
    </div>
  );
}

function Side({ where, card, look }: { where: "below" | "top"; card?: string; look: Look }) {
  const captions = {
    ground: { below: t("Harmony below"), top: t("Harmony on top") },
    shape: { below: t("Key below"), top: t("Key on top") },
  };
  return (
    <figure class={classes("focus-side", where)}>
      <span class="spot-cards" role="img" aria-label={card ? cardName(card) : t("No card")}>
        {card && <Card card={card} />}
      </span>
      <figcaption>
        <i class={`focus-look ${look}`} />
        <span>
          <b>{captions[look][where]}</b>
          <small>{look === "ground" ? t("background") : t("shape’s fill")}</small>
        </span>
      </figcaption>
    </figure>
  );
}

/** When the direction will next turn round, if it will. */
function outlook({ staggered, staggeredNext, flips }: View, schedule?: string): string {
  if (staggered !== staggeredNext && schedule === "turn")
    return staggered ? t("plain next flip") : t("Stagger next flip");
  if (schedule === "deal") return staggered ? t("plain next deal") : t("Stagger next deal");
  if (schedule === "round") return staggered ? t("plain next game") : t("Stagger next game");
  return flips === 0 ? t("no card yet") : t("flip {number}", { number: flips });
}
