import type { View } from "../../api/force-majeure.gen";
import { t } from "../../lib/language";
import type { BoardProps } from "../contract";
import { Action, cardMark, cardName, Prompt, seatMark, useEnding } from "../kit";
import type { Intent } from "./intent";
import { cardsOf, isPile, type Verb } from "./plan";

type ControlsProps = BoardProps<View> & { intent: Intent };

const offerLabels = (): Record<Verb, string> => ({
  play: t("Play", {}, "button: play a card"),
  give: t("Give"),
  chord: t("Phase Chord"),
  split: t("Split", {}, "button: start a new pile"),
  join: t("Join", {}, "button: join two piles"),
});

/** Moves that name no card, in the order of their buttons. */
const plainMoves = () =>
  [
    ["announce", t("Announce last card"), "primary"],
    ["finish", t("Finish on my Scale"), "primary"],
    ["draw", t("Draw", {}, "take a card"), "primary"],
    ["pass", t("Pass"), "primary"],
    ["take", t("Take a card instead"), "plain"],
  ] as const;

export function Controls(props: ControlsProps) {
  const { intent, view, turn, seat, hint } = props;
  const ending = useEnding(props);
  const legal = props.pending || ending ? [] : props.legal;
  const { card, move, make } = intent;
  const stuck = card && turn === seat && !props.pending && !intent.openers.includes(card);
  return (
    <Prompt text={advice(props)}>
      {intent.planned && (
        <Action key="cancel" kind="quiet" onClick={intent.cancel}>
          {t("Cancel")}
        </Action>
      )}
      {move && (
        <Action key="make" kind="primary" move={move} onClick={() => make(move)}>
          {confirmation(intent.verb, move, view)}
        </Action>
      )}
      {intent.offers.map((verb) => (
        <Action key={verb} move={hint?.startsWith(verb) ? hint : undefined} onClick={() => intent.begin(verb)}>
          {offerLabels()[verb]}
        </Action>
      ))}
      {stuck && view.piles.length === 1 && (
        <Action key="why" onClick={() => intent.pickPile("1")}>
          {t("Why not?")}
        </Action>
      )}
      {card && legal.includes("early") && (
        <Action key="early" kind="danger" onClick={() => make("early")}>
          {t("Play early: a foul")}
        </Action>
      )}
      {plainMoves().map(
        ([plain, label, kind]) =>
          legal.includes(plain) &&
          !intent.planned && (
            <Action
              key={plain}
              kind={kind}
              move={plain}
              forced={plain === "draw" && legal.length === 1}
              onClick={() => make(plain)}
            >
              {label}
            </Action>
          ),
      )}
      {legal.includes("end") && !intent.planned && (
        <Action key="end" move="end" onClick={() => make("end")}>
          {t("End turn")}
        </Action>
      )}
    </Prompt>
  );
}

function confirmation(verb: Verb, move: string, { piles }: View): string {
  const pile = pileOf(move, piles);
  return {
    play: pile ? t("Play on pile {pile}", { pile }) : t("Play it"),
    chord: pile ? t("Lay the chord on pile {pile}", { pile }) : t("Lay the chord"),
    split: t("Split off a pile"),
    join: t("Join the piles"),
    give: t("Give it"),
  }[verb];
}

/** The pile that a move goes on, where there is more than one. */
function pileOf(move: string, piles: View["piles"]): string | undefined {
  return piles.length > 1 ? move.split(" ").at(-1) : undefined;
}

/** One line on what the player can do now; none where saying whose turn it is will do. */
function advice({ intent, view, legal, seat, turn, pending, hint }: ControlsProps): string | undefined {
  if (turn === 0) return undefined;
  if (turn !== seat) {
    const name = seatMark(turn);
    if (view.offender) return t("Foul! {name} is choosing a card to give.", { name });
    if (intent.card && legal.includes("early")) return t("{name} has not ended the turn yet.", { name });
    return intent.card && t("{card}. {name} is playing…", { card: cardName(intent.card), name });
  }
  if (pending) return t("Your turn.");
  if (view.offender) return t("Foul! Pick a card to give to {name}.", { name: seatMark(view.offender) });
  if (intent.card || intent.planned) return nextPick(intent, view);
  if (hint && cardsOf(hint).length > 0) return suggestion(hint, view);
  if (legal.includes("finish")) return t("Your hand is a Harmonic Scale: finish to win.");
  if (legal.includes("announce")) return t("One card left: announce it before you play it.");
  if (legal.includes("draw"))
    return view.drawn
      ? t("Still nothing fits. Draw again.")
      : t("Your turn. Nothing fits, so draw until something does.");
  if (legal.includes("pass")) return t("Nothing fits, and there is nothing to draw.");
  if (view.discarded && intent.openers.length === 0) return t("Nothing more fits.");
  if (view.discarded) return t("You can play on with a raised card, or end your turn.");
  if (!legal.some((move) => move.startsWith("play"))) return t("Your turn. Only a chord or a power can go down.");
  return t("Your turn. Play a raised card: the same shape as a pile, or next to it in Scale.");
}

function suggestion(move: string, { piles }: View): string {
  const [verb] = move.split(" ");
  const [first = "", second = "", third = ""] = cardsOf(move).map(cardMark);
  const pile = pileOf(move, piles);
  if (verb === "chord") {
    const cards = `${first} ${second} ${third}`;
    return pile
      ? t("Try the Phase Chord {cards} on pile {pile}.", { cards, pile })
      : t("Try the Phase Chord {cards}.", { cards });
  }
  if (verb === "split") return t("Try a split with {first}, covered by {second}.", { first, second });
  if (verb === "join") return t("Try a join with {first}, covered by {second}.", { first, second });
  return pile ? t("Try {card} on pile {pile}.", { card: first, pile }) : t("Try {card}.", { card: first });
}

const openings = (): Partial<Record<Verb, string>> => ({
  chord: t("Three of one Note and Phase go on any pile. Pick the one for the top."),
  split: t("A Split or Double Back starts a new pile. Pick the Quantum card to use."),
  join: t("A Solid or Double Back joins piles. Pick the Quantum card to use."),
});

function nextPick({ card, verb, picks, next, move, offers, planned }: Intent, view: View): string | undefined {
  if (!card) return openings()[verb];
  if (move) return verb === "play" ? cardName(card) : summary(verb, picks);
  if (next.some(isPile)) {
    if (verb !== "join")
      return planned ? t("Phase Chord: pick a pile.") : t("{card}: pick a pile.", { card: cardName(card) });
    return picks.some(isPile) ? t("Pick the pile that slides under it.") : t("Pick the pile to keep.");
  }
  if (next.length > 0)
    return verb === "chord"
      ? t("Pick the other cards of the chord.")
      : t("Pick a card to cover {card}.", { card: cardMark(card) });
  if (offers.length > 0) return cardName(card);
  return view.piles.length > 1
    ? t("{card} does not fit. Tap a pile to see why.", { card: cardName(card) })
    : t("{card} does not fit.", { card: cardName(card) });
}

function summary(verb: Verb, [first, second]: string[]): string {
  return verb === "chord"
    ? t("A Phase Chord, with {card} on top.", { card: cardMark(first) })
    : t("{first}, covered by {second}.", { first: cardMark(first), second: cardMark(second) });
}
