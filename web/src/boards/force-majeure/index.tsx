import "./force-majeure.css";
import { useMemo } from "preact/hooks";
import type { View } from "../../api/force-majeure.gen";
import type { Event } from "../../api/wire.gen";
import { t } from "../../lib/language";
import type { BoardProps } from "../contract";
import { Hand, type HandSort, placeOf, Seats, Travel, type Trip, useKeys } from "../kit";
import { byNote } from "../kit/sorts";
import { Controls } from "./controls";
import { useIntent } from "./intent";
import { Piles } from "./piles";
import { cardsOf, isPile } from "./plan";

const sorts: HandSort[] = [{ name: "Harmony" }, byNote];

export default function ForceMajeureBoard(props: BoardProps<View>) {
  const { seat, turn, legal, events, hint, pending } = props;
  const view = foresee(props.view, pending);
  const intent = useIntent(props, view.hand, view.piles.length);
  const trips = useMemo(() => events.flatMap((event) => tripsOf(event, seat)), [events, seat]);
  const draw = () => intent.attempt(["take", "pass"].find((move) => legal.includes(move)) ?? "draw");
  const active = seat !== 0 && turn !== 0 && (legal.length > 0 || !props.hands);

  useKeys((key) => {
    if (!active) return;
    if (isPile(key)) intent.pickPile(key);
    if (key === "d") draw();
    if (key === "e") intent.attempt("end");
    if (key === "escape") intent.cancel();
  });

  const lastCard = (other: number) =>
    turn !== 0 && view.announced.includes(other) && <span class="badge">{t("Last card")}</span>;
  const choosing = intent.planned && intent.next.some((pick) => !isPile(pick));
  return (
    <Travel class="board-layout" trips={trips}>
      <Seats counts={view.counts} shown={view.shown} extra={lastCard} />
      <Piles
        view={view}
        intent={active ? intent : undefined}
        onDraw={active ? draw : undefined}
        inviting={!pending && legal.includes("draw")}
      />
      {!props.hands && <Controls {...props} view={view} intent={intent} />}
      {seat !== 0 && (
        <Hand
          cards={view.hand}
          sorts={sorts}
          playable={active && turn === seat && !pending ? (choosing ? intent.next : intent.openers) : undefined}
          selected={intent.picks.filter((pick) => !isPile(pick))}
          hinted={cardsOf(hint)}
          onPick={intent.pickCard}
          onDrag={intent.drag}
          onDrop={active ? intent.drop : undefined}
        >
          {lastCard(seat)}
        </Hand>
      )}
    </Travel>
  );
}

/** The view as a move that awaits its answer will leave it, as far as the move's own words tell. */
function foresee(view: View, pending?: string): View {
  const cards = cardsOf(pending);
  const top = cards.at(-1);
  // A last card may yet turn out to be a foul.
  if (!pending || !top || (view.hand.length === 1 && view.announced.length === 0)) return view;
  const hand = [...view.hand];
  for (const card of cards) hand.splice(hand.indexOf(card), 1);
  const [verb, ...words] = pending.split(" ");
  const target = verb === "split" ? view.piles.length : Number(words.find(isPile) ?? 1) - 1;
  const piles = [...view.piles];
  const laid = verb === "play" ? [...(piles[target]?.laid ?? []), top] : [top];
  if (verb !== "give") piles[target] = { top, laid };
  return { ...view, hand, piles };
}

function tripsOf({ kind, seat, other, cards = [] }: Event, viewer: number): Trip[] {
  const holder = placeOf(seat, viewer);
  switch (kind) {
    case "draw":
    case "take":
      return [{ card: seat === viewer ? cards[0] : undefined, from: "stock", to: holder }];
    case "give":
      return [
        { card: seat === viewer || other === viewer ? cards[0] : undefined, from: holder, to: placeOf(other, viewer) },
      ];
    case "turn-up":
      return cards.map((card) => ({ card, from: "stock", to: "piles" }));
    case "reshuffle":
      return [1, 2, 3].map(() => ({ from: "pile-1", to: "stock" }));
    default:
      return cards.map((card) => ({ card, from: holder, to: "piles" }));
  }
}
