// A free table as one seat sees it. The live table and its replay both draw this.
import "./free.css";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { FreeLine, FreeView } from "../../api/wire.gen";
import { t } from "../../lib/language";
import { classes } from "../../lib/words";
import type { Deck, Player } from "../contract";
import { BoardContext } from "../kit/context";
import type { HandSort } from "../kit/hand";
import { Inspector } from "../kit/inspector";
import { Plate } from "../kit/seats";
import { byNote, byRank, bySmallSymbol } from "../kit/sorts";
import { placeOf, Travel, type Trip } from "../kit/travel";

const sorts: Partial<Record<Deck, HandSort[]>> = {
  nogame: [{ name: "Harmony" }, byNote],
  nockwood: [{ name: "large symbol" }, bySmallSymbol],
  standard: [{ name: "suit" }, byRank],
};

export function sortsOf(deck: Deck): HandSort[] | undefined {
  return sorts[deck];
}

interface FreeBoardProps {
  deck: Deck;
  view: FreeView;
  /** What led to this view, for the cards to act out. The array is the same one until something else happens. */
  lines: FreeLine[];
  /** What only a live table knows of a seat. */
  presence?(seat: number): Partial<Player>;
  /** The seats, the cloth and the hand. */
  children: ComponentChildren;
}

export function FreeBoard({ deck, view, lines, presence, children }: FreeBoardProps) {
  const trips = useMemo(() => lines.flatMap((line) => tripsOf(line, view)), [lines]);
  const scored = view.players.some(({ score }) => score !== 0);
  const players: Player[] = [];
  for (const { seat, name, score } of view.players)
    players[seat - 1] = { seat, name: name || t("Empty seat"), score: scored ? score : undefined, ...presence?.(seat) };
  const { seat, turn } = view;
  const idle = { legal: [], events: [], options: {}, step: 0, play: async () => undefined };
  return (
    <BoardContext.Provider value={{ ...idle, view, deck, seat, turn, players }}>
      <div class="board">
        <Travel class="free-board" trips={trips}>
          {children}
        </Travel>
      </div>
      <Inspector />
    </BoardContext.Provider>
  );
}

const mostFlights = 8;

function tripsOf(line: FreeLine, view: FreeView): Trip[] {
  const { kind, seat, other, from, pile, cards, count = 0 } = line;
  const handOf = (holder?: number) => placeOf(holder, view.seat);
  const trips = (from: string, to: string, faces = cards ?? Array<undefined>(count).fill(undefined)) =>
    faces.slice(0, mostFlights).map((card) => ({ card, from, to }));
  const source = from ? `pile-${from}` : handOf(seat);
  if (kind === "take" || kind === "give") return trips(source, handOf(other));
  if (kind === "deal") {
    const theirs = view.players.filter((player) => player.name && player.seat !== view.seat);
    return [
      ...trips(`pile-${pile}`, "hand", view.hand),
      ...theirs.flatMap(({ seat }) => trips(`pile-${pile}`, handOf(seat)).slice(0, 2)),
    ];
  }
  // The viewer has carried their own cards there already.
  return kind === "play" && seat !== view.seat ? trips(source, `pile-${pile}`) : [];
}

interface SeatsProps {
  view: FreeView;
  /** The `data-drop` of what lies under the cards being carried. */
  over?: string;
  onTap?(seat: number): void;
  children?: ComponentChildren;
}

/** Everyone at the table in order of play, ending with the viewer. */
export function FreeSeats({ view, over, onTap, children }: SeatsProps) {
  const players = view.players.toSorted((a, b) => Number(a.seat <= view.seat) - Number(b.seat <= view.seat));
  return (
    <ul class={classes("seats plain-list free-seats", players.length > 2 && "crowded")} aria-label={t("Players")}>
      {players.map(({ seat, name, cards }) => (
        <li key={seat}>
          {onTap && name ? (
            <button
              type="button"
              class={classes("bare", over === `seat-${seat}` && "under")}
              aria-haspopup="dialog"
              data-drop={`seat-${seat}`}
              onClick={() => onTap(seat)}
            >
              <Plate seat={seat} cards={cards} />
            </button>
          ) : (
            <Plate seat={seat} cards={cards} />
          )}
        </li>
      ))}
      {children}
    </ul>
  );
}
