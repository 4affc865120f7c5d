import { useRef } from "preact/hooks";
import type { PlaceView, View } from "../../api/written.gen";
import { isHand, ownerOf, teamOf } from "./places";

/** The places of one declaration that one owner has, as they are to be drawn. */
export interface Family {
  places: PlaceView[];
  /** As its author wrote it. */
  label: string;
  /** With {2} for a player; empty for the places that all share. */
  owner: string;
  side: "shared" | "mine" | "theirs";
  /** A stack shows its top card alone. */
  shape: "stack" | "row" | "column" | "grid";
  /** How many cards each row or column has room for. */
  slots: number;
}

/** A family with more members than this shows only those that have been used, or can be. */
const mostEmpty = 10;
/** Likewise a grid, which shows the part that has been. */
const mostEmptyCells = 36;

/**
 * What lies on the cloth. Room that a place has once needed stays its own, so that the table does not shift with
 * every card. `wanted` has the places that a move can name.
 */
export function useFamilies(view: View, players: number, wanted: Set<string>, extras: PlaceView[]): Family[] {
  const most = useRef(new Map<string, number>()).current;
  const members = new Map<string, PlaceView[]>();
  const fullest = new Map<string, number>();
  for (const place of view.places) {
    if (isHand(view, place)) continue;
    const { name, family, count } = place;
    if (count > 0 || (wanted.has(name) && !place.column)) most.set(name, Math.max(count, most.get(name) ?? 0));
    fullest.set(family, Math.max(most.get(name) ?? 0, fullest.get(family) ?? 0));
    const key = `${family} ${place.seat} ${place.team}`;
    if (!members.get(key)?.push(place)) members.set(key, [place]);
  }

  const families = [...members.values()].flatMap((all): Family[] => {
    const places = inUse(all, ({ name }) => most.has(name), wanted);
    const [first] = places;
    if (!first) return [];
    const side = sideOf(view, first);
    const shape = shapeOf(first, all.length);
    const least = side === "shared" && all.length === 1 ? Math.max(2, players) : 3;
    const slots = Math.max(least, fullest.get(first.family) ?? 0);
    return [{ places, label: first.label, owner: ownerOf(view, first), side, shape, slots }];
  });
  const passing = extras.map(
    (place): Family => ({
      places: [place],
      label: place.label,
      owner: "",
      side: "shared",
      shape: "row",
      slots: place.count,
    }),
  );
  return [...inOrder(families, view.seat, players), ...passing];
}

function inUse(places: PlaceView[], used: (place: PlaceView) => boolean, wanted: Set<string>): PlaceView[] {
  const some = places.filter(used);
  if (places[0]?.column && places.length <= mostEmptyCells) return places;
  if (places[0]?.column)
    return around(
      places,
      some,
      places.filter(({ name }) => wanted.has(name)),
    );
  if (places[0]?.hidden && some.length === 0) return [];
  return places.length > mostEmpty ? some : places;
}

/** The smallest rectangle of a grid that has the cells that are `used`, their neighbours, and those `wanted`. */
function around(cells: PlaceView[], used: PlaceView[], wanted: PlaceView[]): PlaceView[] {
  const [inColumns, inRows] = (["column", "row"] as const).map((axis) => {
    const at = (cell: PlaceView) => cell[axis] ?? 0;
    const values = [...used.flatMap((cell) => [at(cell) - 1, at(cell) + 1]), ...wanted.map(at)];
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return (cell: PlaceView) => at(cell) >= least && at(cell) <= most;
  });
  return cells.filter((cell) => inColumns?.(cell) && inRows?.(cell));
}

function sideOf(view: View, { seat, team }: PlaceView): Family["side"] {
  if (!seat && !team) return "shared";
  return (seat ? seat === view.seat : team === teamOf(view, view.seat)) ? "mine" : "theirs";
}

function shapeOf({ column, fan, spread, hidden, seat, team }: PlaceView, members: number): Family["shape"] {
  if (column) return "grid";
  if (hidden || !(fan || spread)) return "stack";
  // Many piles side by side run downwards, as in a patience.
  return spread && members > 3 && members <= mostEmpty && !seat && !team ? "column" : "row";
}

/** Owners come in the order of play from the viewer's left, and a family comes after the one that it is `beside`. */
function inOrder(families: Family[], viewer: number, players: number): Family[] {
  const declared = families.map(({ places }) => places[0]?.family);
  const rank = ({ places: [place] }: Family) => {
    const { seat, team, family, beside } = place ?? {};
    const owner = seat ? 10 + ((seat - viewer - 1 + players) % players) : (team ?? 0);
    const host = beside && declared.includes(beside) ? declared.indexOf(beside) + 0.5 : declared.indexOf(family);
    return owner * families.length + host;
  };
  return [...families].sort((a, b) => rank(a) - rank(b));
}
