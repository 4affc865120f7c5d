import type { View } from "../../api/nockwood.gen";
import { facts, t } from "../../lib/language";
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
      aria-label={facts(name, open.includes(verb) && (verb === "play" ? t("play here") : t("swap here")))}
      {...(card && inspectable(card))}
      onClick={() => (onPick ? onPick(verb) : card && inspect(card))}
    >
      <span class="spot-cards" data-place={verb === "play" ? "pile" : undefined}>
        {card ? <Card key={card} card={card} place={verb} /> : <span class="nw-free">{t("Any card may swap")}</span>}
      </span>
      <span class="spot-label">
        {open.includes(verb) ? `▴ ${verb === "play" ? t("Play", {}, "button: play a card") : t("Swap")}` : label}
      </span>
    </button>
  );
  return (
    <div class="nw-pile">
      {spot(
        "swap",
        below,
        t("Below", {}, "the card under the top one"),
        below ? t("Below the top, {card}", { card: cardName(below) }) : t("Nothing below the top: any card may swap"),
      )}
      {spot("play", top, t("Top", {}, "the pile’s top card"), t("Top of the pile, {card}", { card: cardName(top) }))}
    </div>
  );
}
