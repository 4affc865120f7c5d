import { useRef } from "preact/hooks";
import type { Pile, View } from "../../api/force-majeure.gen";
import { facts, t } from "../../lib/language";
import { classes } from "../../lib/words";
import { Icon } from "../../ui";
import { Card, cardName, inspect, inspectable, Stock, useSize } from "../kit";
import { useBoard } from "../kit/context";
import type { Intent } from "./intent";

interface PilesProps {
  view: View;
  /** Left out where nothing can be played. */
  intent?: Intent;
  onDraw?(): void;
  inviting: boolean;
}

/** A spectator has no hand to look at, and may be across the room. */
const widestCard = { player: 148, spectator: 240 };
/** A spot's width in cards, and the pixels that its label and the gap take from its height. */
const spotWidth = 1.32;
const labelHeight = 40;

/** The widest card at which `spots` places fit, in however many rows suit them. */
function cardWidth(spots: number, width: number, height: number): number {
  const inRows = (rows: number) =>
    Math.min(width / Math.ceil(spots / rows) / spotWidth, (height / rows - labelHeight) / 1.4);
  return Math.floor(Math.max(44, Math.min(width * 0.3, Math.max(...[1, 2, 3, 4].map(inRows)))));
}

export function Piles({ view, intent, onDraw, inviting }: PilesProps) {
  const root = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(root);
  const widest = widestCard[useBoard().seat ? "player" : "spectator"];
  const card = cardWidth(
    view.piles.length + 1,
    width * (width > 600 ? 0.85 : 0.98),
    height * (height > 250 ? 0.88 : 0.96),
  );
  return (
    <div
      ref={root}
      class="middle inlaid fm-piles"
      data-drop="table"
      data-place="piles"
      style={{ "--card": `${Math.min(card, widest)}px` }}
    >
      <Stock cards={view.stock} onDraw={onDraw} inviting={inviting} />
      {view.piles.map((pile, i) => (
        <PileSpot key={i} pile={pile} number={String(i + 1)} intent={intent} />
      ))}
    </div>
  );
}

function PileSpot({ pile, number, intent }: { pile: Pile; number: string; intent?: Intent }) {
  const { hint } = useBoard();
  const cards = useRecent(pile);
  const target = intent?.next.includes(number);
  const hinted = hint?.split(" ").includes(number);
  const state = pile.closed
    ? t("closed", {}, "pile")
    : intent?.picks.includes(number)
      ? t("kept", {}, "pile")
      : pile.laid && t("played on this turn");
  return (
    <button
      type="button"
      class={classes("bare spot fm-pile", target && "target")}
      data-drop={number}
      aria-label={facts(
        t("Pile {number}", { number }),
        cardName(pile.top),
        state,
        target && t("play here"),
        hinted && t("hinted"),
      )}
      {...inspectable(pile.top)}
      onClick={() => (intent?.card ? intent.pickPile(number) : inspect(pile.top))}
    >
      <span class="spot-cards" data-place={`pile-${number}`}>
        {cards.map((card, i) => (
          <Card key={card} card={card} place="pile" class={`fm-depth-${cards.length - 1 - i}`} />
        ))}
        {hinted && (
          <span class="hint-mark">
            <Icon name="hint" />
          </span>
        )}
      </span>
      <span class="spot-label">
        {target && "▴ "}
        {pile.closed ? t("{number} · closed", { number }) : t("Pile {number}", { number })}
      </span>
    </button>
  );
}

const shownDepth = 3;

/**
 * The top card, over those last seen there, so that a card in flight lands on something.
 * The ones beneath are only an edge, so it does no harm that piles close up under them.
 */
function useRecent({ top, laid = [] }: Pile): string[] {
  const seen = useRef<string[]>([]);
  const fresh = laid.length > 0 ? laid : [top];
  seen.current = [...seen.current.filter((card) => !fresh.includes(card)), ...fresh].slice(-shownDepth);
  return seen.current;
}
