import type { View } from "../../api/force-majeure.gen";
import type { BoardProps } from "../contract";
import { Action, cardName, Prompt, useEnding } from "../kit";
import type { Intent } from "./intent";
import { cardsOf, isPile, type Verb } from "./plan";

type ControlsProps = BoardProps<View> & { intent: Intent };

const offerLabels: Record<Verb, string> = {
  play: "Play",
  give: "Give",
  chord: "Phase Chord",
  split: "Split",
  join: "Join",
};

/** Moves that name no card, in the order of their buttons. */
const plainMoves = [
  ["announce", "Announce last card", "primary"],
  ["finish", "Finish on my Scale", "primary"],
  ["draw", "Draw", "primary"],
  ["pass", "Pass", "primary"],
  ["take", "Take a card instead", "plain"],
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
          Cancel
        </Action>
      )}
      {move && (
        <Action key="make" kind="primary" move={move} onClick={() => make(move)}>
          {confirmation(intent.verb, move, view)}
        </Action>
      )}
      {intent.offers.map((verb) => (
        <Action key={verb} move={hint?.startsWith(verb) ? hint : undefined} onClick={() => intent.begin(verb)}>
          {offerLabels[verb]}
        </Action>
      ))}
      {stuck && view.piles.length === 1 && (
        <Action key="why" onClick={() => intent.pickPile("1")}>
          Why not?
        </Action>
      )}
      {card && legal.includes("early") && (
        <Action key="early" kind="danger" onClick={() => make("early")}>
          Play early: a foul
        </Action>
      )}
      {plainMoves.map(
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
          End turn
        </Action>
      )}
    </Prompt>
  );
}

function confirmation(verb: Verb, move: string, { piles }: View): string {
  const pile = piles.length > 1 ? ` on pile ${move.split(" ").at(-1)}` : "";
  return {
    play: `Play${pile || " it"}`,
    chord: `Lay the chord${pile}`,
    split: "Split off a pile",
    join: "Join the piles",
    give: "Give it",
  }[verb];
}

/** One line on what the player can do now; none where saying whose turn it is will do. */
function advice({ intent, view, legal, seat, turn, pending, hint }: ControlsProps): string | undefined {
  if (turn === 0) return undefined;
  if (turn !== seat) {
    if (view.offender) return `Foul! {${turn}} is choosing a card to give.`;
    if (intent.card && legal.includes("early")) return `{${turn}} has not ended the turn yet.`;
    return intent.card && `${cardName(intent.card)}. {${turn}} is playing…`;
  }
  if (pending) return "Your turn.";
  if (view.offender) return `Foul! Pick a card to give to {${view.offender}}.`;
  if (intent.card || intent.planned) return nextPick(intent, view);
  if (hint && cardsOf(hint).length > 0) return suggestion(hint, view);
  if (legal.includes("finish")) return "Your hand is a Harmonic Scale: finish to win.";
  if (legal.includes("announce")) return "One card left: announce it before you play it.";
  if (legal.includes("draw"))
    return view.drawn ? "Still nothing fits. Draw again." : "Your turn. Nothing fits, so draw until something does.";
  if (legal.includes("pass")) return "Nothing fits, and there is nothing to draw.";
  if (view.discarded && intent.openers.length === 0) return "Nothing more fits.";
  if (view.discarded) return "You can play on with a raised card, or end your turn.";
  if (!legal.some((move) => move.startsWith("play"))) return "Your turn. Only a chord or a power can go down.";
  return "Your turn. Play a raised card: the same shape as a pile, or next to it in Scale.";
}

function suggestion(move: string, { piles }: View): string {
  const [verb] = move.split(" ");
  const [first, second, third] = cardsOf(move).map((card) => `[${card}]`);
  const pile = piles.length > 1 ? ` on pile ${move.split(" ").at(-1)}` : "";
  if (verb === "chord") return `Try the Phase Chord ${first} ${second} ${third}${pile}.`;
  return second ? `Try a ${verb} with ${first}, covered by ${second}.` : `Try ${first}${pile}.`;
}

const openings: Partial<Record<Verb, string>> = {
  chord: "Three of one Note and Phase go on any pile. Pick the one for the top.",
  split: "A Split or Double Back starts a new pile. Pick the Quantum card to use.",
  join: "A Solid or Double Back joins piles. Pick the Quantum card to use.",
};

function nextPick({ card, verb, picks, next, move, offers, planned }: Intent, view: View): string | undefined {
  if (!card) return openings[verb];
  if (move) return verb === "play" ? cardName(card) : summary(verb, picks);
  if (next.some(isPile)) {
    if (verb !== "join") return `${planned ? "Phase Chord" : cardName(card)}: pick a pile.`;
    return picks.some(isPile) ? "Pick the pile that slides under it." : "Pick the pile to keep.";
  }
  if (next.length > 0)
    return verb === "chord" ? "Pick the other cards of the chord." : `Pick a card to cover [${card}].`;
  if (offers.length > 0) return cardName(card);
  return `${cardName(card)} does not fit.${view.piles.length > 1 ? " Tap a pile to see why." : ""}`;
}

function summary(verb: Verb, [first, second]: string[]): string {
  return verb === "chord" ? `A Phase Chord, with [${first}] on top.` : `[${first}], covered by [${second}].`;
}
