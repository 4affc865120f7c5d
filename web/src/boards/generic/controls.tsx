import { useState } from "preact/hooks";
import type { View } from "../../api/written.gen";
import { authored, list, t } from "../../lib/language";
import { capital } from "../../lib/words";
import { IconButton } from "../../ui";
import type { BoardProps } from "../contract";
import { Action, Markup, Prompt, seatMark, spoken } from "../kit";
import { cardTitle } from "../kit/cards";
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
          <span {...authored}>
            <Markup text={movePhrase(view, move)} />
          </span>
        </Action>
      ))}
      {!isBlank(draft) && intent.start.open.length > 0 && (
        <IconButton icon="undo" label={t("Put back")} onClick={intent.clear} />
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
        <select
          {...authored}
          aria-label={title}
          value={index}
          onChange={(event) => setIndex(Number(event.currentTarget.value))}
        >
          {args.map((arg, i) => (
            <option key={arg.value} value={i}>
              {spoken(argPhrase(view, arg), names)}
            </option>
          ))}
        </select>
        <Action kind="primary" onClick={() => intent.pickValue(verb, listed)}>
          <span {...authored}>{title}</span>
        </Action>
      </span>
    );
  }
  const spelt = args.length <= 2;
  return (
    <>
      {named && !spelt && (
        <span class="any-verb-name" {...authored} aria-hidden="true">
          {title}
        </span>
      )}
      {args.map((arg) => (
        <Action
          key={arg.value}
          move={arg.value === hinted ? hint?.text : undefined}
          onClick={() => intent.pickValue(verb, arg)}
        >
          <span {...authored}>
            <span class={spelt ? undefined : "visually-hidden"}>{title} </span>
            <Markup text={spelt ? argPhrase(view, arg) : capital(argPhrase(view, arg))} />
          </span>
        </Action>
      ))}
    </>
  );
}

function advice({ view, seat, result, pending }: BoardProps<View>, { draft, ways }: Intent, hint?: Move) {
  if (result?.end === "fault") return t("A fault in this game’s rules has stopped it. Nobody wins or loses.");
  if (result) return undefined;
  if (pending) return "";
  const [card] = draft.cards;
  if (!view.due.includes(seat)) {
    const [names, n] = [list(view.due.map(seatMark)), view.due.length];
    if (view.chosen) {
      const move = movePhrase(view, parseMove(view.chosen, view.verbs), true);
      return t("Chosen: {move}. {n, plural, one {{names} is} other {{names} are}} still choosing…", { move, names, n });
    }
    if (n > 1)
      return card
        ? t("{card}. {names} are choosing…", { card: cardTitle(card), names })
        : t("{names} are choosing…", { names });
    return card
      ? t("{card}. {name} is playing…", { card: cardTitle(card), name: names })
      : t("{name} is playing…", { name: names });
  }
  if (ways.open.length === 0) return card && t("{card} cannot be used now.", { card: cardTitle(card) });
  const verbs = (moves: Move[]) => either(moves.map(({ verb }) => verb));
  const wanting = ways.open.filter(({ cards }) => cards.length > draft.cards.length);
  const missing = new Set(wanting.map(({ cards }) => cards.length - draft.cards.length));
  const [only = 0] = missing.size === 1 ? missing : [];

  if (isBlank(draft)) {
    if (hint) return t("Try: {move}.", { move: movePhrase(view, hint, true) });
    if (view.prompt) return { phrase: view.prompt };
    const placing = ways.open.filter(({ cards, args }) => cards.length === 0 && args[0]?.sort === "place");
    return opening(only, verbs(wanting), verbs(placing), ways.values.size > 0 ? verbs(ways.open) : "");
  }
  if (ways.places.size > 0 && ways.open.length > 1) {
    const verb = either([...ways.places.values()].flat());
    return wanting.length > 0
      ? t("Pick a place to {verb}, or more cards.", { verb })
      : t("Pick a place to {verb}.", { verb });
  }
  if (ways.values.size > 0 && ways.open.length > 1)
    return t("{move}…", { move: movePhrase(view, { ...draft, verb: verbs(ways.open) }) });
  if (wanting.length === 0) return card && draft.cards.length === 1 ? cardTitle(card) : "";
  if (ways.ready.length > 0) return t("You may pick more cards.");
  // Translators: {verb} is an author's word, which stays in their language. 0 is any number.
  return t("Pick {n, plural, =0 {more cards} one {# more card} other {# more cards}} to {verb}.", {
    n: only,
    verb: verbs(wanting),
  });
}

/** What to do first, given the verbs that take `n` cards (0 for any number), a place, or some other value. */
function opening(n: number, verb: string, placing: string, other: string): string {
  if (verb && placing) {
    return t(
      "Your turn. Pick {n, plural, =0 {cards} one {a card} other {# cards}} to {verb}, or a place to {placing}.",
      { n, verb, placing },
    );
  }
  // Translators: {verb} is an author's word, which stays in their language. 0 is any number.
  if (verb) return t("Your turn. Pick {n, plural, =0 {cards} one {a card} other {# cards}} to {verb}.", { n, verb });
  if (placing) return t("Your turn. Pick a place to {verb}.", { verb: placing });
  return other ? t("Your turn to {verb}.", { verb: other }) : t("Your turn.");
}

function either(verbs: string[]): string {
  return list([...new Set(verbs.map(plain))], "disjunction");
}
