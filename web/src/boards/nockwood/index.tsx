import "./nockwood.css";
import { useMemo, useState } from "preact/hooks";
import type { View } from "../../api/nockwood.gen";
import type { Event } from "../../api/wire.gen";
import { t } from "../../lib/language";
import type { BoardProps } from "../contract";
import {
  Action,
  cardMark,
  cardName,
  Hand,
  type HandSort,
  Markup,
  Prompt,
  placeOf,
  Seats,
  Stock,
  seatMark,
  Travel,
  type Trip,
  useKeys,
} from "../kit";
import { bySmallSymbol } from "../kit/sorts";
import { Pile, type Verb } from "./pile";

const suits = ["He", "Co", "Di", "Sh", "Sp", "Fl"];
const sorts: HandSort[] = [{ name: "large symbol" }, bySmallSymbol];
const verbs: Verb[] = ["play", "swap"];

export default function NockwoodBoard(props: BoardProps<View>) {
  const { seat, turn, events, hint, pending, play } = props;
  const view = foresee(props.view, pending);
  const legal = pending ? [] : props.legal;
  const [picked, setPicked] = useState<string>();
  const [dragged, setDragged] = useState<string>();
  const card = view.hand.find((held) => held === (dragged ?? picked));
  const trips = useMemo(() => events.flatMap((event) => tripsOf(event, seat)), [events, seat]);
  const active = seat !== 0 && turn !== 0 && (legal.length > 0 || !props.hands);
  const verbsFor = (held?: string) => verbs.filter((verb) => legal.includes(`${verb} ${held}`));
  const open = verbsFor(card);

  function attempt(verb: Verb, held = card) {
    if (!held || !active || pending) return;
    setPicked(verbsFor(held).includes(verb) ? undefined : held);
    play(`${verb} ${held}`);
  }

  function pick(held: string, again: boolean, hurried: boolean) {
    if (again && open.length === 1 && open[0]) attempt(open[0]);
    else setPicked(again && !hurried ? undefined : held);
  }

  function drop(held: string, target?: string) {
    const possible = verbsFor(held);
    if (target === "play" || target === "swap") attempt(target, held);
    else if (target && possible.length < 2) attempt(possible[0] ?? "play", held);
    else if (target) setPicked(held);
  }

  useKeys((key) => {
    if (key === "p") attempt("play");
    if (key === "s") attempt("swap");
    if (key === "escape") setPicked(undefined);
  });

  return (
    <Travel class="board-layout" trips={trips}>
      <Seats
        counts={view.counts}
        shown={view.shown}
        extra={(other) =>
          view.counts[other - 1] === 0 && <span class="badge">{t("Out", {}, "has left the game")}</span>
        }
      />
      <div class="middle inlaid nw-middle" data-drop="table">
        <div>
          <Stock cards={view.stock} />
          <Pile view={view} open={open} onPick={card && active ? attempt : undefined} />
        </div>
      </div>
      {!props.hands && (
        <Prompt text={advice({ ...props, view, legal }, card, open)}>
          {open.includes("swap") && (
            <Action
              key="swap"
              kind={open.length === 1 ? "primary" : "plain"}
              move={`swap ${card}`}
              onClick={() => attempt("swap")}
            >
              <Markup text={t("Swap for {card}", { card: cardMark(view.top) })} />
            </Action>
          )}
          {open.includes("play") && (
            <Action key="play" kind="primary" move={`play ${card}`} onClick={() => attempt("play")}>
              {t("Play and draw")}
            </Action>
          )}
          {card && open.length === 0 && turn === seat && !pending && (
            <Action key="why" onClick={() => attempt("play")}>
              {t("Why not?")}
            </Action>
          )}
          {legal.includes("out") && (
            <Action key="out" kind="primary" move="out" onClick={() => play("out")}>
              {t("Go out")}
            </Action>
          )}
        </Prompt>
      )}
      {seat !== 0 && (
        <Hand
          cards={view.hand}
          sorts={sorts}
          playable={legal.length > 0 ? view.hand.filter((held) => verbsFor(held).length > 0) : undefined}
          selected={card ? [card] : []}
          hinted={hint?.split(" ").slice(1)}
          onPick={pick}
          onDrag={setDragged}
          onDrop={drop}
        >
          {view.suit && <Progress suit={view.suit} has={view.progress} needs={props.view.hand.length} />}
        </Hand>
      )}
    </Travel>
  );
}

function suitName(suit: string): string {
  // Translators: the suits of the Nockwood deck.
  return t(
    "{suit, select, Hearts {Hearts} Coins {Coins} Diamonds {Diamonds} Shields {Shields} Spades {Spades} other {Flags}}",
    { suit },
  );
}

function Progress({ suit, has, needs }: { suit: string; has: number; needs: number }) {
  return (
    <span class="nw-progress">
      {t("{suit} {has} of {needs}", { suit: suitName(suit), has, needs })}
      <span aria-hidden="true">
        {Array.from({ length: needs }, (_, i) => (
          <i key={i} class={i < has ? "has" : undefined} />
        ))}
      </span>
    </span>
  );
}

function advice({ view, legal, seat, turn, pending, hint }: BoardProps<View>, card: string | undefined, open: Verb[]) {
  if (turn === 0 || seat === 0 || pending) return undefined;
  if (view.hand.length === 0) return t("You are out. {name} is playing…", { name: seatMark(turn) });
  if (turn !== seat) return card && t("{card}. {name} is playing…", { card: cardName(card), name: seatMark(turn) });
  if (legal.includes("out")) return t("You have no move, so you leave the game.");
  if (card) return open.length > 0 ? cardName(card) : t("{card} does not connect.", { card: cardName(card) });
  const [verb, hinted] = hint?.split(" ") ?? [];
  if (hinted)
    return verb === "swap"
      ? t("Try swapping {card} for {top}.", { card: cardMark(hinted), top: cardMark(view.top) })
      : t("Try playing {card}.", { card: cardMark(hinted) });
  return t("Your turn. Collect {n} of one large symbol: pick a card to give up.", { n: view.hand.length });
}

/** The view as a move that awaits its answer will leave it, less the card that is yet to be drawn. */
function foresee(view: View, pending = ""): View {
  const [verb, card] = pending.split(" ");
  if (!card) return view;
  const hand = view.hand.filter((_, i) => i !== view.hand.indexOf(card));
  if (verb === "swap") return { ...view, top: card, hand: [...hand, view.top].sort(inDeckOrder) };
  return { ...view, hand, top: card, below: view.top, pile: view.pile + 1 };
}

function inDeckOrder(a: string, b: string): number {
  const place = (card: string) =>
    card === "Sigil" ? 99 : suits.indexOf(card.slice(0, 2)) * 6 + suits.indexOf(card.slice(3));
  return place(a) - place(b);
}

function tripsOf({ kind, seat, cards = [] }: Event, viewer: number): Trip[] {
  const holder = placeOf(seat, viewer);
  const [card, taken] = cards;
  switch (kind) {
    case "play":
      return [{ card, from: holder, to: "pile" }];
    case "swap":
      return [
        { card, from: holder, to: "pile" },
        { card: taken, from: "pile", to: holder },
      ];
    case "draw":
      return [{ card: seat === viewer ? card : undefined, from: "stock", to: holder }];
    case "out":
      return [0, 1, 2, 3].map((i) => ({ card: seat === viewer ? cards[i] : undefined, from: holder, to: "stock" }));
    case "turn-over":
      return [0, 1, 2].map(() => ({ from: "pile", to: "stock" }));
    default:
      return [];
  }
}
