// What the server tells by key and arguments, put into the reader's language.
import { fill, language, listParts, number, t, term } from "./language";

/** An event, a refusal or the like. `text` is English with marks, for a key that is not known here. */
export interface Told {
  key?: string;
  args?: Record<string, unknown>;
  text?: string;
}

type Arg =
  | string
  | number
  | { seat: number }
  | { seats: number[] }
  | { cards: string[] }
  | { list: Arg[]; join: "and" | "or" | "comma" | "space" }
  | { key: string; args?: Record<string, Arg> }
  | { term: string }
  | { phrase: string };

/** A piece of a sentence: our words, a player's name, a card, or an author's words. */
export type Part = string | { name: string } | { card: string } | { authored: string };

export interface Reader {
  /** Seat n is `names[n - 1]`. */
  names: string[];
  /** The seat to call "you". */
  you?: number;
  /** Messages by key, for those that the reader's language lacks. */
  english?: Record<string, string>;
  /** Words that this reader has chosen, by the key of those that they replace. */
  own?: Record<string, string>;
}

export function partsOf({ key = "", args, text = "" }: Told, reader: Reader): Part[] {
  try {
    return keyed(key, args as Record<string, Arg>, reader);
  } catch {
    // There is no key, or it comes from another version of the server.
    return marked(text, { names: reader.names });
  }
}

/** A refusal that names no seat, as plain text. */
export function wordsOf({ key = "", args, text = "" }: Told): string {
  try {
    return plain(keyed(key, args as Record<string, Arg>, { names: [] }));
  } catch {
    return text;
  }
}

/** In plain words. */
export function plain(parts: Part[], cardName = (card: string) => card): string {
  const wordsOf = (part: Exclude<Part, string>) =>
    "card" in part ? cardName(part.card) : "name" in part ? part.name : part.authored;
  return parts.map((part) => (typeof part === "string" ? part : wordsOf(part))).join("");
}

/** Text in which {2} is a player and [LN1] a card. "You" suits a label alone: a sentence needs a message that selects. */
export function marked(text: string, { names, you }: Reader): Part[] {
  return text.split(/(\{\d\}|\[[\w/\\-]+\])/).map((piece, i) => {
    if (i % 2 === 0) return piece;
    if (piece.startsWith("[")) return { card: piece.slice(1, -1) };
    const seat = Number(piece.slice(1, -1));
    return seat === you ? { name: t("You") } : nameOf(seat, names);
  });
}

function keyed(key: string, args: Record<string, Arg> = {}, reader: Reader): Part[] {
  if (reader.own?.[key]) return [reader.own[key]];
  const source = language.value.keys[key] ?? reader.english?.[key];
  if (source === undefined) throw new Error(key);
  const values: Record<string, unknown> = {};
  for (const [name, arg] of Object.entries(args)) {
    values[name] = typeof arg === "object" ? argParts(arg, reader) : arg;
    if (typeof arg !== "object") continue;
    if ("seat" in arg) values[`${name}_is`] = whoIs([arg.seat], reader.you);
    if ("seats" in arg) values[`${name}_is`] = whoIs(arg.seats, reader.you);
  }
  return joined(fill(source, values) as (Part | Part[])[]);
}

const listTypes = { and: "conjunction", or: "disjunction", comma: "unit" } as const;

function argParts(arg: Arg, reader: Reader): Part[] {
  if (typeof arg !== "object") return [typeof arg === "number" ? number(arg) : arg];
  if ("seat" in arg) return [nameOf(arg.seat, reader.names)];
  if ("seats" in arg) return seatParts(arg.seats, reader);
  if ("cards" in arg) return spaced(arg.cards.map((card) => [{ card }]));
  if ("key" in arg) return keyed(arg.key, arg.args, reader);
  if ("term" in arg) return [term(arg.term)];
  if ("phrase" in arg) return phraseParts(arg.phrase, reader);
  const items = arg.list.map((item) => argParts(item, reader));
  return arg.join === "space" ? spaced(items) : joined(listParts(items, listTypes[arg.join]));
}

/** An author's words, with marks. They were not written to be said to "you". */
export function phraseParts(phrase: string, { names }: Reader): Part[] {
  return marked(phrase, { names }).map((part) => (typeof part === "string" ? { authored: part } : part));
}

/** What a message about some seats selects on. "youAll" is the reader and others. */
export function whoIs(seats: number[], you?: number): "you" | "youAll" | "several" | "other" {
  if (you && seats.includes(you)) return seats.length > 1 ? "youAll" : "you";
  return seats.length > 1 ? "several" : "other";
}

/** "Ada, Ben and you". */
export function seatParts(seats: number[], { names, you }: Reader): Part[] {
  const others = seats.filter((seat) => seat !== you).map((seat) => nameOf(seat, names));
  return listParts(others.length < seats.length ? [...others, { name: t("you") }] : others);
}

function nameOf(seat: number, names: string[]): Part {
  return { name: names[seat - 1] || t("Seat {seat}", { seat }) };
}

function spaced(items: Part[][]): Part[] {
  return joined(items.flatMap((item, i) => (i > 0 ? [" ", item] : [item])));
}

/** Runs neighbouring words together, so that a term of several words can be found in them. */
function joined(pieces: (Part | Part[])[]): Part[] {
  const parts: Part[] = [];
  for (const part of pieces.flat()) {
    const last = parts.at(-1);
    if (typeof part === "string" && typeof last === "string") parts[parts.length - 1] = last + part;
    else parts.push(part);
  }
  return parts;
}
