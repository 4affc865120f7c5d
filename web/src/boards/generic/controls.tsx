import { useState } from "preact/hooks";
import type { View } from "../../api/written.gen";
import { capital, count, listOf } from "../../lib/words";
import { IconButton } from "../../ui";
import type { BoardProps } from "../contract";
import { Action, cardName, Markup, Prompt, spoken } from "../kit";
import { useBoard } from "../kit/context";
import type { Intent } from "./intent";
import { type Arg, isBlank, type Move, parseMove, plain } from "./moves";
import { argPhrase, movePhrase } from "./places";

interface ControlsProps {
  board: BoardProps<View>;
  intent: Intent;
  hint?: Move;
  /** The places that can be tapped on the cloth. Any other gets a button. */
  drawn: Set<string>;
  /** The board is still showing what led to the present. */
  behind: boolean;
}

/** More values than this go into a list that opens. */
const mostButtons = 14;

/** What is asked of the player, and a button for each part of a move that is not on the table. */
export function Controls({ board, intent, hint, drawn, behind }: ControlsProps) {
  const { view } = board;
  const { draft, ways } = intent;
  const values = new Map(ways.values);
  for (const [value, verbs] of ways.places) {
    if (drawn.has(value)) continue;
    for (const verb of verbs) values.set(verb, [...(values.get(verb) ?? []), { sort: "place", value }]);
  }
  // Where one move is left, its own button says it all.
  if (ways.open.length === 1 && ways.ready.length === 1) values.clear();
  const alone = ways.open.length === 1;
  return (
    <Prompt text={behind ? "" : advice(board, intent, hint)}>
      {[...values].map(([verb, args]) => (
        <Values
          key={`${verb} ${draft.args.length}`}
          {...{ view, verb, args, intent, hint }}
          named={ways.open.some((move) => move.verb !== verb)}
        />
      ))}
      {ways.ready.map((move) => (
        <Action
          key={move.text}
          move={move.text}
          kind={alone || (!isBlank(draft) && ways.ready.length === 1) ? "primary" : "plain"}
          forced={alone && isBlank(draft)}
          onClick={() => intent.make(move)}
        >
          <Markup text={movePhrase(view, move)} />
        </Action>
      ))}
      {!isBlank(draft) && intent.start.open.length > 0 && (
        <IconButton icon="undo" label="Put back" onClick={intent.clear} />
      )}
    </Prompt>
  );
}

interface ValuesProps {
  view: View;
  verb: string;
  args: Arg[];
  intent: Intent;
  hint?: Move;
  /** Other verbs are on offer too, so this one has to be named. */
  named: boolean;
}

function Values({ view, verb, args, intent, hint, named }: ValuesProps) {
  const names = useBoard().players.map(({ name }) => name);
  const [index, setIndex] = useState(0);
  const title = capital(plain(verb));
  const hinted = hint?.verb === verb ? hint.args[intent.draft.args.length]?.value : undefined;
  const listed = args[index] ?? args[0];
  if (args.length > mostButtons && listed) {
    return (
      <span class="any-list">
        <select aria-label={title} value={index} onChange={(event) => setIndex(Number(event.currentTarget.value))}>
          {args.map((arg, i) => (
            <option key={arg.value} value={i}>
              {spoken(argPhrase(view, arg), names)}
            </option>
          ))}
        </select>
        <Action kind="primary" onClick={() => intent.pickValue(verb, listed)}>
          {title}
        </Action>
      </span>
    );
  }
  const spelt = args.length <= 2;
  return (
    <>
      {named && !spelt && (
        <span class="any-verb-name" aria-hidden="true">
          {title}
        </span>
      )}
      {args.map((arg) => (
        <Action
          key={arg.value}
          move={arg.value === hinted ? hint?.text : undefined}
          onClick={() => intent.pickValue(verb, arg)}
        >
          <span class={spelt ? undefined : "visually-hidden"}>{title} </span>
          <Markup text={spelt ? argPhrase(view, arg) : capital(argPhrase(view, arg))} />
        </Action>
      ))}
    </>
  );
}

function advice({ view, seat, result, pending }: BoardProps<View>, { draft, ways }: Intent, hint?: Move) {
  if (result?.end === "fault") return "A fault in this game’s rules has stopped it. Nobody wins or loses.";
  if (result) return undefined;
  if (pending) return "";
  const [card] = draft.cards;
  if (!view.due.includes(seat)) {
    const others = `${listOf(view.due.map((other) => `{${other}}`))} ${view.due.length > 1 ? "are" : "is"}`;
    if (view.chosen)
      return `Chosen: ${lower(movePhrase(view, parseMove(view.chosen, view.verbs)))}. ${others} still choosing…`;
    return `${card ? `${capital(cardName(card))}. ` : ""}${others} ${view.due.length > 1 ? "choosing" : "playing"}…`;
  }
  if (ways.open.length === 0) return card && `${capital(cardName(card))} cannot be used now.`;
  const verbs = (moves: Move[]) => either([...new Set(moves.map(({ verb }) => plain(verb)))]);
  const wanting = ways.open.filter(({ cards }) => cards.length > draft.cards.length);
  const missing = new Set(wanting.map(({ cards }) => cards.length - draft.cards.length));
  const [only = 0] = missing.size === 1 ? missing : [];

  if (isBlank(draft)) {
    if (hint) return `Try: ${lower(movePhrase(view, hint))}.`;
    if (view.prompt) return /[\p{L}\p{N}]$/u.test(view.prompt) ? `${view.prompt}.` : view.prompt;
    const placing = ways.open.filter(({ cards, args }) => cards.length === 0 && args[0]?.sort === "place");
    const asks = [
      wanting.length > 0 && `${only === 1 ? "a card" : only ? count(only, "card") : "cards"} to ${verbs(wanting)}`,
      placing.length > 0 && `a place to ${verbs(placing)}`,
    ].filter(Boolean);
    if (asks.length > 0) return `Your turn. Pick ${asks.join(", or ")}.`;
    return ways.values.size > 0 ? `Your turn to ${verbs(ways.open)}.` : "Your turn.";
  }
  if (ways.places.size > 0 && ways.open.length > 1)
    return `Pick a place to ${either([...new Set([...ways.places.values()].flat().map(plain))])}${wanting.length > 0 ? ", or more cards" : ""}.`;
  if (ways.values.size > 0 && ways.open.length > 1) return `${movePhrase(view, { ...draft, verb: verbs(ways.open) })}…`;
  if (wanting.length === 0) return card && draft.cards.length === 1 ? capital(cardName(card)) : "";
  if (ways.ready.length > 0) return "You may pick more cards.";
  return `Pick ${only ? count(only, "more card") : "more cards"} to ${verbs(wanting)}.`;
}

function lower(phrase: string): string {
  return phrase.charAt(0).toLowerCase() + phrase.slice(1);
}

function either(words: string[]): string {
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(words);
}
