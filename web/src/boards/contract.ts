import type { Code, Event, Result } from "../api/wire.gen";
import type { Told } from "../lib/told";

export type { GameDeck as Deck } from "../cards";

/** Whoever holds a seat, as a board shows them. */
export interface Player {
  seat: number;
  name: string;
  /** A player's mark, such as "red-star". */
  mark?: string;
  /** They are due to move. Without it, `turn` says who is. */
  due?: boolean;
  /** A bot plays here, for good or standing in. */
  bot?: boolean;
  /** The level of a bot that holds the seat for good. */
  level?: string;
  /** The person has no connection. */
  away?: boolean;
  /** Points or wins so far, in a match. */
  score?: number;
  /** What they have just said. */
  remark?: string;
  /** When their turn clock runs out, on the scale of `performance.now()`. */
  deadline?: number;
}

/** Draw it with `Markup`. */
export interface Refusal extends Told {
  code: Code;
  text: string;
}

export interface PlayOptions {
  /** Which of a shared screen's seats moves. By default, the board's `seat`. */
  seat?: number;
  /** The step that the player was looking at. By default, the board's `step`. */
  step?: number;
  /** For a call: milliseconds since its card was painted. */
  reaction?: number;
  /** The board shows a refusal itself. */
  quiet?: boolean;
}

/**
 * All that a board is told. It knows no rules and no socket, so tables, lessons and replays share it.
 * It fills its parent, which is `.felt` and has a height, and is made anew for each game.
 */
export interface BoardProps<View = unknown> {
  view: View;
  /** Whose view it is; 0 is a spectator's. */
  seat: number;
  /** That seat's moves. Empty where nothing may be played, as in a replay. */
  legal: string[];
  /** The seat that is due to move; 0 once the game is over. */
  turn: number;
  /** Changes with every move that is not an interruption. */
  step: number;
  /** What led to this view. The array is the same one until something else happens. */
  events: Event[];
  /** At a live table: the seat's latest events, these last, with those from while its board was not on show. */
  past?: Event[];
  /** Seat n is `players[n - 1]`. */
  players: Player[];
  /** The game's options, all filled in. */
  options: Record<string, string>;
  result?: Result;
  /** Every seat's cards, where a replay shows them. Seat n is `hands[n - 1]`. */
  hands?: string[][];
  /** A move to point out. */
  hint?: string;
  /** A legal move that awaits its answer: draw it as made. Until then a turn-based game takes no other. */
  pending?: string;
  /**
   * Makes a move, and resolves once it is answered. A move that is not in `legal` changes nothing:
   * the player is told why, in the rules' words, and so is the caller.
   */
  play(move: string, options?: PlayOptions): Promise<Refusal | undefined>;
  /** Only at a live table of a real-time game. */
  live?: RealTime;
}

export interface RealTime {
  /** Every seat at this screen, with its moves. */
  seats: { seat: number; legal: string[] }[];
  /** The card takes no more calls. The server has already been told so. */
  closed: boolean;
  /** When the card may first be covered, on the scale of `performance.now()`. */
  openUntil: number;
}

/** A game's own part of the set-up form, for options that are better drawn than typed. */
export interface EditorProps {
  /** Every option, filled in. */
  values: Record<string, string>;
  /** Takes the options that have changed. */
  onChange(changed: Record<string, string>): void;
}
