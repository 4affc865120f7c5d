// A move is put together pick by pick. Nothing here knows a rule: it only narrows the list of legal moves.

export type Verb = "play" | "give" | "chord" | "split" | "join";

/** What the player has chosen so far. A pick is a card's notation or a pile's number. */
export interface Plan {
  /** Unset until the player asks for a chord or a power. */
  verb?: Verb;
  picks: string[];
}

/** One way to pick a legal move. */
export interface Path {
  move: string;
  verb: Verb;
  picks: string[];
}

/** A plan held against the legal moves. */
export interface Progress {
  verb: Verb;
  /** The player's picks, and those that follow from them. */
  picks: string[];
  /** What may be picked next. */
  next: string[];
  /** The move, once only one is left. */
  move?: string;
}

export const noPlan: Plan = { picks: [] };

export function isPile(pick: string): boolean {
  return /^\d+$/.test(pick);
}

export function cardsOf(move = ""): string[] {
  return move
    .split(" ")
    .slice(1)
    .filter((word) => !isPile(word));
}

export function pathsOf(legal: string[]): Path[] {
  return legal.flatMap((move): Path[] => {
    const [verb, ...picks] = move.split(" ") as [Verb, ...string[]];
    if (picks.length === 0) return [];
    if (verb !== "chord") return [{ move, verb, picks }];
    // The top card is picked first, and the other two in either order.
    const [a = "", b = "", top = "", pile = ""] = picks;
    return [
      { move, verb, picks: [top, a, b, pile] },
      { move, verb, picks: [top, b, a, pile] },
    ];
  });
}

/** The kinds of move that can begin with `card`, or with any card. */
export function verbsFor(paths: Path[], card?: string): Verb[] {
  return unique(paths.filter(({ picks }) => !card || picks[0] === card).map(({ verb }) => verb));
}

export function progress(paths: Path[], plan: Plan): Progress {
  const [first] = plan.picks;
  const verbs = verbsFor(paths, first);
  const verb = plan.verb ?? (verbs.length === 1 && (first || verbs[0] === "give") ? verbs[0] : undefined) ?? "play";
  const fits = (path: Path, picks: string[]) => picks.every((pick, i) => path.picks[i] === pick);
  if (!first && !plan.verb) return { verb, picks: [], next: unique(paths.map(({ picks }) => picks[0] ?? "")) };

  const left = paths.filter((path) => path.verb === verb && fits(path, plan.picks));
  const moves = unique(left.map(({ move }) => move));
  const picks = forced(left, plan.picks);
  const next = unique(left.filter((path) => fits(path, picks)).flatMap((path) => path.picks[picks.length] ?? []));
  return { verb, picks, next, move: moves.length === 1 ? moves[0] : undefined };
}

/** Adds the cards on which all remaining moves agree. A pile is always left for the player to point at. */
function forced(left: Path[], picks: string[]): string[] {
  const [model] = left;
  if (!model) return picks;
  const hand = (path: Path) => path.picks.filter((pick) => !isPile(pick));
  const sameTop = left.every((path) => path.picks[0] === model.picks[0]);
  if (!sameTop) return picks;
  const sameCards = unique(left.map((path) => hand(path).sort().join())).length === 1;
  const known = sameCards ? hand(model) : model.picks.slice(0, 1);
  return known.length > picks.length ? known : picks;
}

function unique<T>(items: T[]): T[] {
  return [...new Set(items)];
}
