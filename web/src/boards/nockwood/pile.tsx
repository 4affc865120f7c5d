import type { View } from "../../api/nockwood.gen";
import { classes } from "../../lib/words";
import { Card, cardName, inspect, inspectable } from "../kit";

export type Verb = "play" | "swap";

interface PileProps {
  view: View;
  /** What the selected card can do. */
  open: Verb[];
  /** Left out while no card is selected. */
  onPick?(verb: Verb): void;
}

/** The pile's top two cards, side by side: a card is played by the top one, and swapped by the one below. */
export function Pile({ view: { top, below }, open, onPick }: PileProps) {
  const spot = (verb: Verb, card: string | undefined, label: string, name: string) => (
    <button
      type="button"
      class={classes("bare spot", `nw-${verb}`, open.includes(verb) && "target")}
      data-drop={verb}
      aria-label={open.includes(verb) ? `${name}, ${verb} here` : name}
      {...(card && inspectable(card))}
      onClick={() => (onPick ? onPick(verb) : card && inspect(card))}
    >
      <span class="spot-cards" data-place={verb === "play" ? "pile" : undefined}>
        {card ? <Card key={card} card={card} place={verb} /> : <span class="nw-free">Any card may swap</span>}
      </span>
      <span class="spot-label">{open.includes(verb) ? `▴ ${verb === "play" ? "Play" : "Swap"}` : label}</span>
    </button>
  );
  return (
    <div class="nw-pile">
      {spot(
        "swap",
        below,
        "Below",
        below ? `Below the top, ${cardName(below)}` : "Nothing below the top: any card may swap",
      )}
      {spot("play", top, "Top", `Top of the pile, ${cardName(top)}`)}
    </div>
  );
}
