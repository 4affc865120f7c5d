// The figures in which the reader chooses a card.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Example, Grid } from "../../../api/guide.gen";
import { followArrows } from "../../../boards/kit/arrows";
import { Card } from "../../../boards/kit/card";
import { cardName, factsOf } from "../../../boards/kit/cards";
import type { Deck } from "../../../cards";
import { termFor } from "../../../glossary";
import { rich, t } from "../../../lib/language";
import { classes } from "../../../lib/words";
import { Button, Segmented } from "../../../ui";
import { CardButton, Cards } from "../cards";
import { Stepper } from "./stepper";

export interface FigureProps {
  deck: Deck;
  examples: Example[];
  grid: Grid;
}

/** Each row of the grid is one turn of the ring, from the inside out. */
export function Ring({ grid }: FigureProps) {
  const cards = grid.cards.flat();
  const [place, setPlace] = useState(2);
  const [asked, setAsked] = useState<string>();
  const chosen = cards[place] ?? "";
  const relations = factsOf(chosen)?.relations ?? [];
  const relation = relations.find(({ name }) => name === asked);
  const choose = (card: string) => {
    setPlace(cards.indexOf(card));
    setAsked(asked ?? relations[0]?.name);
  };
  return (
    <div class="stack">
      {/* The stepper does the same, in fewer stops for a keyboard. */}
      <div class="guide-ring" aria-hidden="true">
        {grid.cards.flatMap((row, lap) =>
          row.map((card, rank) => (
            <CardButton
              key={card}
              card={card}
              tabIndex={-1}
              class={classes(relation && card !== chosen && !relation.cards.includes(card) && "unrelated")}
              style={{ "--lap": lap, "--turn": `${rank / row.length}turn` }}
              aria-pressed={card === chosen}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => choose(card)}
            />
          )),
        )}
        <Card card={chosen} />
      </div>
      <Stepper what="card" place={place} count={cards.length} onChange={setPlace}>
        {cardName(chosen)}
        <small>
          {relation
            ? t("{relation}: {cards}", { relation: relation.name, cards: relation.cards.join(" ") })
            : t("Choose a card, and what to show.")}
        </small>
      </Stepper>
      <div class="guide-relations">
        {relations.map(({ name }) => (
          <Button key={name} aria-pressed={name === asked} onClick={() => setAsked(name === asked ? undefined : name)}>
            {name}
          </Button>
        ))}
      </div>
    </div>
  );
}

export function GridTable({ grid, cell }: { grid: Grid; cell: (card: string) => ComponentChildren }) {
  return (
    <table class="guide-table" style={{ "--count": grid.columns.length }}>
      <thead>
        <tr>
          <td />
          {grid.columns.map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {grid.cards.map((row, i) => (
          <tr key={grid.rows[i]}>
            <th scope="row">
              <span>{grid.rows[i]}</span>
            </th>
            {row.map((card) => (
              <td key={card}>{cell(card)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Lights all that the chosen card connects with. */
export function Explorer({ grid }: FigureProps) {
  const [chosen, setChosen] = useState(grid.cards[2]?.[1] ?? "");
  const related = new Set(factsOf(chosen)?.relations.flatMap(({ cards }) => cards));
  const cell = (card: string) => (
    <CardButton
      card={card}
      tabIndex={card === chosen ? 0 : -1}
      class={classes(card !== chosen && !related.has(card) && "unrelated")}
      aria-pressed={card === chosen}
      onFocus={() => setChosen(card)}
      onClick={() => setChosen(card)}
    />
  );
  return (
    <fieldset class="stack" aria-label={t("Choose a card")} onKeyDown={followArrows}>
      <GridTable grid={grid} cell={cell} />
      <p class="guide-caption" role="status">
        {rich(
          "{card} connects with the {n, plural, one {# card that is} other {# cards that are}} lit. Choose another.",
          { card: <b>{chosen}</b>, n: grid.cards.flat().filter((card) => related.has(card)).length },
        )}
      </p>
    </fieldset>
  );
}

export function Anatomy({ grid }: FigureProps) {
  const [row, setRow] = useState(0);
  const [column, setColumn] = useState(7);
  const card = grid.cards[row]?.[column] ?? "";
  return (
    <div class="stack">
      <div class="guide-anatomy">
        <Cards cards={[card]} />
        <dl>
          {factsOf(card)?.traits.map(({ name, value }) => (
            <div key={name}>
              <dt>
                <a class="term" href={termFor(name)?.link} title={termFor(name)?.meaning}>
                  {name}
                </a>
              </dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </div>
      <Stepper what="rank" place={column} count={grid.columns.length} onChange={setColumn}>
        {cardName(card)}
      </Stepper>
      <Segmented
        label={t("Harmony")}
        hideLabel
        value={row}
        choices={grid.rows.map((label, value) => ({ value, label }))}
        onChange={setRow}
      />
    </div>
  );
}
