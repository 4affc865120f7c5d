import type { View } from "../../api/nomino.gen";
import { count, listOf } from "../../lib/words";
import type { BoardProps } from "../contract";
import type { Intent } from "./intent";
import { doubleBack, type Laying } from "./moves";

/** What the player can do now, in a line. Without one, the prompt says whose turn it is. */
export function adviceFor({ view, legal, turn, seat }: BoardProps<View>, intent: Intent): string | undefined {
  if (legal.length === 0)
    return turn !== 0 && turn !== seat && view.table.length === 0 ? `{${turn}} is setting the table…` : undefined;
  if (intent.hinted && !intent.picked) return onHint(intent.hinted, view);
  if (view.starter) return `Choose where [${view.starter}] starts the game.`;
  if (!view.stockCell) return "You deal. Choose where the stock will stand.";
  const inRun = view.run && (!intent.picked || (intent.targets.size > 0 && intent.card !== doubleBack));
  if (intent.card && !inRun) return onCard(view, intent, intent.card, legal);
  return view.run ? onRun(view, intent) : onTurn(intent, legal);
}

function onHint({ verb, card, cell, turned }: Laying, { starter }: View): string {
  const laid = card ?? starter;
  if (!laid) return `Try the stock on ${cell}.`;
  return `Try [${laid}]${turned ? ", turned," : ""} ${verb === "replace" ? "for the Double Back " : ""}on ${cell}.`;
}

function onTurn({ layings, playable }: Intent, legal: string[]): string {
  const swap = layings.find(({ verb }) => verb === "replace");
  const stuck = legal.includes("draw") ? "draw a card" : legal.includes("pass") ? "pass" : undefined;
  if (stuck && swap) return `Swap [${swap.card}] for the Double Back, or ${stuck}.`;
  if (stuck && playable.length > 0) return `Only your Double Back fits. Place it, or ${stuck}.`;
  if (stuck) return `None of your cards fits, so ${stuck}.`;
  if (swap) return `Pick a card, or first swap [${swap.card}] for the Double Back.`;
  if (!legal.includes("end")) return "Your turn. Pick a card to see where it fits.";
  return playable.length > 0 ? "Your turn goes on: lay another card, or end it." : "Your turn is over.";
}

function onRun({ run }: View, { playable }: Intent): string {
  if (run?.openTrio) return "Finish your trio: lay a third card with the same Note.";
  const scale = playable.filter((card) => run?.scale.includes(card));
  const trio = playable.filter((card) => card !== doubleBack && !scale.includes(card));
  const ways = [
    scale.length > 0 && `carry on the Scale with ${anyOf(scale)}`,
    trio.length > 0 && `${run?.length === 1 ? "go for" : "make"} a trio with ${anyOf(trio)}`,
  ].filter(Boolean);
  if (ways.length > 0) return `You can ${ways.join(", or ")}.`;
  return playable.length > 0 ? "You can still place your Double Back." : "Your turn is over.";
}

function onCard(view: View, { targets }: Intent, card: string, legal: string[]): string {
  if (targets.size === 0) return `[${card}] cannot be laid now. Try a cell to see why.`;
  if (card === doubleBack) return "Double Back fits anywhere, as an extra card.";
  const swaps = [...targets.values()].filter(({ verb }) => verb === "replace").length;
  if (swaps === targets.size)
    return `[${card}] can take the Double Back’s place${legal.includes("draw") ? ", or you can draw" : ""}.`;
  const fits = `[${card}] fits in ${count(targets.size - swaps, "place")}`;
  if (swaps > 0) return `${fits}, or can take the Double Back’s.`;
  const lead = view.leads.find((other) => other.card === card);
  if (lead?.trio.length) return `${fits}. It could begin a trio with ${listOf(lead.trio.slice(0, 2).map(marked))}.`;
  if (lead?.scale.length) return `${fits}. ${anyOf(lead.scale)} could follow it in a Scale.`;
  return `${fits}.`;
}

function marked(card: string): string {
  return `[${card}]`;
}

function anyOf(cards: string[]): string {
  return cards.slice(0, 2).map(marked).join(" or ");
}
