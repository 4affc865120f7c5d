import "./generic.css";
import { useMemo, useRef } from "preact/hooks";
import type { PlaceView, View } from "../../api/written.gen";
import { t } from "../../lib/language";
import { classes } from "../../lib/words";
import type { BoardProps } from "../contract";
import { Hand, type HandSort, Plate, Seats, Travel, type Trip, useKeys } from "../kit";
import { useBoard } from "../kit/context";
import { byRank } from "../kit/sorts";
import { type Beat, useBeat } from "./beats";
import { Cloth } from "./cloth";
import { Controls } from "./controls";
import { useFamilies } from "./families";
import { useIntent } from "./intent";
import { Markers, Standing } from "./markers";
import { type Showing, useMemory } from "./memory";
import { parseMove } from "./moves";
import { anchorOf, handOf, placeNamed, spotName } from "./places";

/** The cloth needs the room more than such a hand needs a second row. */
const mostInOneRow = 9;

const standardSorts: HandSort[] = [{ name: "suit" }, byRank];

/** The board of any written game. It lays out what the view lists, and offers what the legal moves name. */
export default function GenericBoard(props: BoardProps<View>) {
  const { seat, players, pending, hands } = props;
  const { beat, behind, skip } = useBeat(props);
  const { view } = beat;
  const { deck } = useBoard();
  const { shown, layers } = useMemory(props);
  const intent = useIntent(props, behind);
  const { draft, ways, start } = intent;
  const parse = (move?: string) => (move ? parseMove(move, props.view.verbs) : undefined);
  const hint = behind ? undefined : parse(props.hint);
  const made = parse(pending ?? props.view.chosen);
  const hand = handOf(view, seat);
  const held = hand?.cards ?? [];

  const wanted = useMemo(
    () => new Set(start.open.flatMap(({ args }) => args.flatMap(({ sort, value }) => (sort === "place" ? value : [])))),
    [start],
  );
  const families = useFamilies(view, players.length, wanted, passingPlaces(view, shown, start.cards));
  const drawn = new Set(families.flatMap(({ places }) => places.map(({ name }) => name)));
  const trips = useMemo(() => tripsOf(beat, drawn), [beat]);
  const others = players.map((player) => handOf(view, player.seat));
  const middle = useRef<HTMLDivElement>(null);

  useKeys((key) => {
    if (key === "escape") intent.clear();
    if (key === "d" && intent.stock) intent.pickPlace(intent.stock);
    if (key === "n" || key === "p") focusNext(middle.current?.parentElement, key === "n" ? 1 : -1);
  });

  // The tap was aimed at what is about to go.
  function hurry(event: MouseEvent) {
    event.stopPropagation();
    skip();
  }

  const standing = <Standing view={view} seat={seat} />;
  return (
    <Travel class={classes("board-layout any-board", held.length <= mostInOneRow && "small-hand")} trips={trips}>
      <Seats
        counts={view.hand ? others.map((place) => place?.count ?? 0) : undefined}
        shown={
          others.some((place) => place?.cards && place !== hand) ? others.map((place) => place?.cards ?? []) : undefined
        }
        extra={(other) => <Standing view={view} seat={other} />}
      />
      <div ref={middle} class="middle inlaid any-middle" data-drop="cloth" onClickCapture={behind ? hurry : undefined}>
        <Markers view={view} />
        <Cloth
          {...{ view, families, intent, hint, layers }}
          filled={trips.findLast(({ to }) => to.startsWith("at-"))?.to}
        />
      </div>
      {!hands && <Controls board={props} {...{ intent, hint, drawn, behind }} />}
      {hand ? (
        <Hand
          cards={held}
          sorts={deck === "standard" ? standardSorts : undefined}
          playable={
            held.some((card) => start.cards.has(card))
              ? [...(draft.cards.length > 0 && ways.cards.size > 0 ? [...ways.cards, ...draft.cards] : start.cards)]
              : undefined
          }
          selected={made?.cards ?? draft.cards}
          hinted={hint?.cards}
          onPick={intent.pickCard}
          onDrag={(card) => intent.drag(card)}
          onDrop={(card, target) =>
            target &&
            intent.drop(
              card,
              undefined,
              view.places.find((place) => spotName(place) === target),
            )
          }
        >
          {standing}
        </Hand>
      ) : (
        seat !== 0 && (
          <div class="hand-area">
            <div class="hand-side">
              <Plate>{standing}</Plate>
            </div>
          </div>
        )
      )}
    </Travel>
  );
}

/** Rows for cards that lie nowhere on the cloth: those that were shown, and those that can be named in a move. */
function passingPlaces(view: View, shown: Showing[], named: Set<string>): PlaceView[] {
  const inSight = view.places.flatMap(({ family, seat, cards = [] }) =>
    family === view.hand && seat !== view.seat ? [] : cards,
  );
  const absent = [...named].filter(
    (card) => !inSight.includes(card) && !shown.some(({ cards }) => cards.includes(card)),
  );
  const rows = shown.map(({ by, cards }) => ({ label: t("Shown: {source}", { source: by }), cards }));
  if (absent.length > 0) rows.push({ label: t("To choose from"), cards: absent });
  // No place of a game has a space in its name.
  return rows.map(({ label, cards }, i) => ({
    name: `row ${i}`,
    family: "",
    label,
    fan: true,
    count: cards.length,
    cards,
  }));
}

/** Cards that go face down all look alike, so a few stand for many. */
const mostBacks = 3;

function tripsOf({ view, events }: Beat, drawn: Set<string>): Trip[] {
  return events.flatMap(({ kind, where = [], cards, count = 0 }) => {
    const [from, to] = kind === "move" ? where.map((name) => placeNamed(view, name)) : [];
    if (!from || !to) return [];
    const way = { from: anchorOf(view, from, drawn), to: anchorOf(view, to, drawn) };
    if (way.from === way.to) return [];
    if (cards && !(from.hidden && to.hidden)) return cards.map((card) => ({ ...way, card }));
    return Array.from({ length: Math.min(count, mostBacks) }, () => way);
  });
}

/** Takes the keyboard to the next thing outside the hand that would further a move. */
function focusNext(board: HTMLElement | null | undefined, by: number): void {
  const stops = [
    ...(board?.querySelectorAll<HTMLElement>(".target > .any-whole, .any-pick, .prompt :is(button, select)") ?? []),
  ];
  const at = stops.indexOf(document.activeElement as HTMLElement);
  stops.at(at < 0 ? Math.min(0, by) : (at + by) % stops.length)?.focus();
}
