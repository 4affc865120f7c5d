import type { Verdict } from "../../api/scan.gen";
import { Glossed } from "../../glossary";
import { count, listOf } from "../../lib/words";
import { Notice } from "../../ui";
import { Cards } from "./cards";
import { Ask, type HelpProps, Marking, NeedsNoGame, noGameOnly } from "./question";

export function Layout({ sightings, onMarks }: HelpProps) {
  const laid = noGameOnly(sightings);
  if (laid.length === 0) return <NeedsNoGame />;
  const cards = laid.map(({ card, corners, at, turned }) => (corners ? { card, corners } : { card, at, turned }));
  const pick = (indexes: number[]) => indexes.flatMap((i) => laid[i] ?? []);
  const named = (indexes: number[]) => pick(indexes).map(({ card }) => card);
  return (
    <>
      <h2>Nomino layout</h2>
      <Ask<Verdict> path="/scan/layout" body={{ cards }}>
        {({ pairs, misfits, askew, apart }) => (
          <>
            <Summary pairs={pairs} misfits={misfits.length} />
            {misfits.length > 0 && (
              <ul class="plain-list scan-answers" aria-label="Cards that do not fit">
                {misfits.map(({ cards, turned, why }) => (
                  <li key={cards.join()} class="scan-misfit">
                    <Cards cards={named(cards)} turned={turned} />
                    <p>
                      <Glossed text={why} />
                    </p>
                  </li>
                ))}
              </ul>
            )}
            {apart.length > 0 && <p>Touching no other card: {listOf(named(apart))}.</p>}
            {askew.length > 0 && <p>Not in line with the rest, so not checked: {listOf(named(askew))}.</p>}
            <p class="muted small">
              The upright grid, and which way a Transition must face, are our rulings: we lack the designers' pictures
              of them.
            </p>
            <Marking
              ids={pick(misfits.flatMap(({ cards }) => cards)).map(({ id }) => id)}
              kind="misfit"
              onMarks={onMarks}
            />
          </>
        )}
      </Ask>
    </>
  );
}

function Summary({ pairs, misfits }: { pairs: number; misfits: number }) {
  const touching = `${count(pairs, "pair")} of touching cards`;
  if (pairs === 0) return <Notice>No two cards lie side by side, or one above the other.</Notice>;
  if (misfits === 0) return <Notice kind="success">Everything fits: {touching} checked.</Notice>;
  return (
    <Notice kind="warning">
      Of {touching}, {misfits} {misfits === 1 ? "does" : "do"} not fit.
    </Notice>
  );
}
