import type { ComponentChildren } from "preact";
import type { FreeLine } from "../../api/wire.gen";
import { authored, list, number, rich, t } from "../../lib/language";
import { cardMark, Markup } from "../kit/markup";

/** A line of a free table's log. An undo quotes what it took back, if that is among `lines`. */
export function Line({ line, lines = [] }: { line: FreeLine; lines?: FreeLine[] }) {
  const { kind, cards = [], text, count, saw, allSaw } = line;
  const undone = kind === "undo" ? lines.find(({ step }) => step === count) : undefined;
  const quotes = ["area", "area-gone", "note", "note-gone"].includes(kind);
  return (
    <>
      {sentenceOf(line)}
      {kind !== "search" && cards.length > 0 && (
        <span class="free-named">
          {" "}
          <Markup text={cards.map(cardMark).join(" ")} />
        </span>
      )}
      {text && !quotes && (
        <>
          {" "}
          <span class="free-where" {...authored}>
            {text}
          </span>
        </>
      )}
      {(saw || allSaw) && (
        <>
          {" "}
          <strong class="free-saw">
            {saw
              ? t("{n, plural, one {{names} had} other {{names} had}} seen a card by it.", {
                  names: list(saw),
                  n: saw.length,
                })
              : t("Everyone had seen a card by it.")}
          </strong>
        </>
      )}
      {undone && (
        <>
          {" "}
          <s>{sentenceOf(undone)}</s>
        </>
      )}
    </>
  );
}

function sentenceOf(line: FreeLine): ComponentChildren {
  const name = <bdi class="mention-name">{line.name}</bdi>;
  const other = <bdi class="mention-name">{line.otherName}</bdi>;
  const text = <bdi {...authored}>{line.text}</bdi>;
  const n = line.count ?? 0;
  switch (line.kind) {
    case "move":
    case "shift":
      return rich("{name} moved {n, plural, one {a card} other {# cards}}.", { name, n });
    case "play":
      return rich("{name} played {n, plural, one {a card} other {# cards}}.", { name, n });
    case "take":
      return rich("{name} took {n, plural, one {a card} other {# cards}}.", { name, n });
    case "give":
      return rich("{name} gave {other} {n, plural, one {a card} other {# cards}}.", { name, other, n });
    case "flip":
      return rich("{name} flipped {n, plural, one {a card} other {# cards}}.", { name, n });
    case "turn":
      return rich("{name} rotated {n, plural, one {a card} other {# cards}}.", { name, n });
    case "shuffle":
      return rich("{name} shuffled {n, plural, one {a card} other {# cards}}.", { name, n });
    case "cut":
      return rich("{name} cut a pile.", { name });
    case "deal":
      return rich("{name} dealt {n, plural, one {a card} other {# cards}} each.", { name, n });
    case "spread":
      return rich("{name} spread a pile out.", { name });
    case "stack":
      return rich("{name} stacked a pile.", { name });
    case "sort":
      return rich("{name} sorted a pile, face up.", { name });
    case "search":
      return rich("{name} searched a pile of {n, plural, one {# card} other {# cards}}.", { name, n });
    case "peek":
      return rich("{name} peeked at {n, plural, one {a card} other {# cards}}.", { name, n });
    case "gather-all":
      return rich("{name} gathered every card, and shuffled.", { name });
    case "gather-table":
      return rich("{name} gathered the cards on the table, and shuffled.", { name });
    case "gather-covered":
      return rich("{name} shuffled the covered cards into the stock.", { name });
    case "show":
      return line.other
        ? rich("{name} showed {other} {n, plural, one {a card} other {# cards}}.", { name, other, n })
        : rich("{name} showed everyone {n, plural, one {a card} other {# cards}}.", { name, n });
    case "show-hand":
      return line.other
        ? rich("{name} showed {other} their hand.", { name, other })
        : rich("{name} showed everyone their hand.", { name });
    case "score":
      return rich("{name} changed {other}’s score by {points}.", {
        name,
        other,
        points: number(n, { signDisplay: "always" }),
      });
    case "pass":
      return rich("{name} gave the turn to {other}.", { name, other });
    case "area":
      return rich("{name} marked out the area “{text}”.", { name, text });
    case "area-gone":
      return rich("{name} took away the area “{text}”.", { name, text });
    case "note":
      return rich("{name} wrote a rule: “{text}”", { name, text });
    case "note-gone":
      return rich("{name} struck out a rule: “{text}”", { name, text });
    case "undo":
      return rich("{name} undid an action.", { name });
    case "sit":
      return rich("{name} sat down{n, plural, =0 {} one {, and took over a card} other {, and took over # cards}}.", {
        name,
        n,
      });
    case "rename":
      return rich("{name} is now called {other}.", { name, other });
    case "leave":
      return rich("{name} left the table.", { name });
  }
}
