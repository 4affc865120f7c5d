import type { PlaceView, View } from "../../api/written.gen";
import { t } from "../../lib/language";
import { capital } from "../../lib/words";
import { cardMark, placeOf } from "../kit";
import { type Arg, type Move, plain } from "./moves";

export function placeNamed({ places }: View, name?: string): PlaceView | undefined {
  return places.find((place) => place.name === name);
}

export function isHand({ hand }: View, place: PlaceView): boolean {
  return place.family === hand;
}

export function handOf(view: View, seat: number): PlaceView | undefined {
  return view.places.find((place) => isHand(view, place) && place.seat === seat);
}

export function teamOf({ teams }: View, seat: number): number | undefined {
  return teams && seat ? ((seat - 1) % teams) + 1 : undefined;
}

export function teamName(view: View, team: number): string {
  return team === teamOf(view, view.seat) ? t("Your team") : t("Team {team}", { team });
}

/** Whose a place is, with {2} for a player; empty if it is nobody's. */
export function ownerOf(view: View, { seat, team }: PlaceView): string {
  return seat ? `{${seat}}` : team ? teamName(view, team) : "";
}

/** A place's name without its owner: "river 2", "c4". */
export function titleOf({ name, label, index, column }: PlaceView): string {
  return column ? name.slice(name.lastIndexOf(".") + 1) : index ? `${label} ${index}` : label;
}

/** A place's name in a sentence to the viewer. */
export function phraseOf(view: View, place: PlaceView): string {
  const own = place.seat ? place.seat === view.seat : place.team === teamOf(view, view.seat);
  const owner = own ? "" : ownerOf(view, place);
  return owner ? `${titleOf(place)} (${owner})` : titleOf(place);
}

export function argPhrase(view: View, { sort, value }: Arg): string {
  const place = sort === "place" && placeNamed(view, value);
  return place ? phraseOf(view, place) : sort === "player" ? `{${value}}` : plain(value);
}

/** A move as an order: "Lay [LN1] on river 2". The verb and the places are the author's words. */
export function movePhrase(view: View, { verb, cards, args }: Omit<Move, "text">, inSentence = false): string {
  const drawn =
    cards.length > 3
      ? t("{n, plural, one {# card} other {# cards}}", { n: cards.length })
      : cards.map(cardMark).join(" ");
  const word = inSentence ? plain(verb) : capital(plain(verb));
  // Translators: {verb} is an author's word, such as "Lay", and {what} its cards or another of its objects.
  const taking = (verb: string, what: string) => t("{verb} {what}", { verb, what });
  return args.reduce(
    (move, arg, i) => {
      const place = argPhrase(view, arg);
      if (arg.sort !== "place" || (i === 0 && !drawn)) return taking(move, place);
      // Translators: {move} is an order in an author's words, such as "Lay 7♣".
      return i > 0 ? t("{move} to {place}", { move, place }) : t("{move} on {place}", { move, place });
    },
    drawn ? taking(word, drawn) : word,
  );
}

/** The `data-place` of a place that lies on the cloth. */
export function spotName(place: PlaceView): string {
  return `at-${place.name}`;
}

/** Where cards fly to reach a place: its spot if it is `drawn`, or else whoever holds it. */
export function anchorOf(view: View, place: PlaceView, drawn: Set<string>): string {
  if (drawn.has(place.name)) return spotName(place);
  if (isHand(view, place)) return placeOf(place.seat, view.seat);
  return place.seat ? `seat-${place.seat}` : "cloth";
}

/** The pile that a tap should draw from, where there is no doubt which that is. */
export function stockOf({ places }: View): PlaceView | undefined {
  const [only, other] = places.filter(({ hidden, count, seat, team }) => hidden && count > 0 && !seat && !team);
  return other ? undefined : only;
}
