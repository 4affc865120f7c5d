import type { View } from "../../api/focus.gen";
import { classes } from "../../lib/words";
import { Icon } from "../../ui";
import type { BoardProps } from "../contract";
import { Card, cardName } from "../kit";

const harmony = { term: "Harmony", gloss: "background", look: "ground" };
const key = { term: "Key", gloss: "shape’s fill", look: "shape" };

/** The top two cards side by side, under the rule that they are to be matched by. */
export function Pair({ view, options, live, result }: BoardProps<View>) {
  const [top, below] = view.pair.toReversed();
  const [lower, upper] = view.staggered ? [key, harmony] : [harmony, key];
  const closed = live?.closed && !result;
  return (
    <div class={classes("focus-pair", view.staggered && "staggered", closed && "closed")}>
      <p class="focus-direction">
        <strong>
          {view.staggered && <Icon name="rotate" />}
          {view.staggered ? "Stagger" : "Plain matching"}
        </strong>
        <span>{closed ? "calls closed" : outlook(view, options.stagger)}</span>
      </p>
      <Side key={`below ${view.flips}`} where="below" card={below} part={lower} />
      <span class="focus-equals" role="img" aria-label="must be the same as">
        =
      </span>
      <Side key={`top ${view.flips}`} where="on top" card={top} part={upper} />
    </div>
  );
}

function Side({ where, card, part }: { where: string; card?: string; part: typeof harmony }) {
  return (
    <figure class={classes("focus-side", where === "below" ? "below" : "top")}>
      <span class="spot-cards" role="img" aria-label={card ? cardName(card) : "No card"}>
        {card && <Card card={card} />}
      </span>
      <figcaption>
        <i class={`focus-look ${part.look}`} />
        <span>
          <b>
            {part.term} {where}
          </b>
          <small>{part.gloss}</small>
        </span>
      </figcaption>
    </figure>
  );
}

/** When the direction will next turn round, if it will. */
function outlook({ staggered, staggeredNext, flips }: View, schedule?: string): string {
  const other = staggered ? "plain" : "Stagger";
  if (staggered !== staggeredNext && schedule === "turn") return `${other} next flip`;
  if (schedule === "deal") return `${other} next deal`;
  if (schedule === "round") return `${other} next game`;
  return flips === 0 ? "no card yet" : `flip ${flips}`;
}
