import type { View } from "../../api/nomino.gen";
import { list, t } from "../../lib/language";
import type { BoardProps } from "../contract";
import { cardMark, seatMark } from "../kit/markup";
import type { Intent } from "./intent";
import { doubleBack, type Laying } from "./moves";

/** What the player can do now, in a line. Without one, the prompt says whose turn it is. */
export function adviceFor({ view, legal, turn, seat }: BoardProps<View>, intent: Intent): string | undefined {
  if (legal.length === 0) {
    const setting = turn !== 0 && turn !== seat && view.table.length === 0;
    return setting ? t("{name} is setting the table…", { name: seatMark(turn) }) : undefined;
  }
  if (intent.hinted && !intent.picked) return onHint(intent.hinted, view);
  if (view.starter) return t("Choose where {card} starts the game.", { card: cardMark(view.starter) });
  if (!view.stockCell) return t("You deal. Choose where the stock will stand.");
  const inRun = view.run && (!intent.picked || (intent.targets.size > 0 && intent.card !== doubleBack));
  if (intent.card && !inRun) return onCard(view, intent, intent.card, legal);
  return view.run ? onRun(view, intent) : onTurn(intent, legal);
}

function onHint({ verb, card: held, cell, turned }: Laying, { starter }: View): string {
  const laid = held ?? starter;
  if (!laid) return t("Try the stock on {cell}.", { cell });
  const card = cardMark(laid);
  if (verb === "replace") {
    return turned
      ? t("Try {card}, turned, for the Double Back on {cell}.", { card, cell })
      : t("Try {card} for the Double Back on {cell}.", { card, cell });
  }
  return turned ? t("Try {card}, turned, on {cell}.", { card, cell }) : t("Try {card} on {cell}.", { card, cell });
}

function onTurn({ layings, playable }: Intent, legal: string[]): string {
  const swap = layings.find(({ verb }) => verb === "replace");
  const card = cardMark(swap?.card);
  if (legal.includes("draw")) {
    if (swap) return t("Swap {card} for the Double Back, or draw a card.", { card });
    return playable.length > 0
      ? t("Only your Double Back fits. Place it, or draw a card.")
      : t("None of your cards fits, so draw a card.");
  }
  if (legal.includes("pass")) {
    if (swap) return t("Swap {card} for the Double Back, or pass.", { card });
    return playable.length > 0
      ? t("Only your Double Back fits. Place it, or pass.")
      : t("None of your cards fits, so pass.");
  }
  if (swap) return t("Pick a card, or first swap {card} for the Double Back.", { card });
  if (!legal.includes("end")) return t("Your turn. Pick a card to see where it fits.");
  return playable.length > 0 ? t("Your turn goes on: lay another card, or end it.") : t("Your turn is over.");
}

function onRun({ run }: View, { playable }: Intent): string {
  if (run?.openTrio) return t("Finish your trio: lay a third card with the same Note.");
  const inScale = playable.filter((card) => run?.scale.includes(card));
  const scale = anyOf(inScale);
  const trio = anyOf(playable.filter((card) => card !== doubleBack && !inScale.includes(card)));
  if (scale && trio) {
    return run?.length === 1
      ? t("You can carry on the Scale with {scale}, or go for a trio with {trio}.", { scale, trio })
      : t("You can carry on the Scale with {scale}, or make a trio with {trio}.", { scale, trio });
  }
  if (scale) return t("You can carry on the Scale with {scale}.", { scale });
  if (trio && run?.length === 1) return t("You can go for a trio with {trio}.", { trio });
  if (trio) return t("You can make a trio with {trio}.", { trio });
  return playable.length > 0 ? t("You can still place your Double Back.") : t("Your turn is over.");
}

function onCard(view: View, { targets }: Intent, held: string, legal: string[]): string {
  const card = cardMark(held);
  if (targets.size === 0) return t("{card} cannot be laid now. Try a cell to see why.", { card });
  if (held === doubleBack) return t("Double Back fits anywhere, as an extra card.");
  const n = [...targets.values()].filter(({ verb }) => verb !== "replace").length;
  if (n === 0) {
    return legal.includes("draw")
      ? t("{card} can take the Double Back’s place, or you can draw.", { card })
      : t("{card} can take the Double Back’s place.", { card });
  }
  if (n < targets.size) {
    return t("{card} fits in {n, plural, one {# place} other {# places}}, or can take the Double Back’s.", { card, n });
  }
  const lead = view.leads.find((other) => other.card === held);
  if (lead?.trio.length) {
    const trio = list(lead.trio.slice(0, 2).map(cardMark));
    return t("{card} fits in {n, plural, one {# place} other {# places}}. It could begin a trio with {trio}.", {
      card,
      n,
      trio,
    });
  }
  if (lead?.scale.length) {
    const scale = anyOf(lead.scale);
    return t("{card} fits in {n, plural, one {# place} other {# places}}. {scale} could follow it in a Scale.", {
      card,
      n,
      scale,
    });
  }
  return t("{card} fits in {n, plural, one {# place} other {# places}}.", { card, n });
}

function anyOf(cards: string[]): string {
  return list(cards.slice(0, 2).map(cardMark), "disjunction");
}
