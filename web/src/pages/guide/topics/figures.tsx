import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import type { Figure, Naming, Section } from "../../../api/guide.gen";
import { cardName, cardNames, factsOf } from "../../../boards/kit/cards";
import { CardFace, type Deck } from "../../../cards";
import { builtinThemes } from "../../../cards/themes";
import { apiRoot } from "../../../lib/api";
import { t } from "../../../lib/language";
import { Button, Field, Switch } from "../../../ui";
import { useAnswer } from "../answer";
import { Cards, nameLink } from "../cards";
import { Anatomy, Explorer, type FigureProps, GridTable, Ring } from "./explorers";
import { Stepper } from "./stepper";

const figures: Record<Figure, ComponentType<FigureProps>> = {
  gallery: Gallery,
  carousel: Carousel,
  table: ({ grid }) => <GridTable grid={grid} cell={(card) => <Cards cards={[card]} />} />,
  ring: Ring,
  explorer: Explorer,
  anatomy: Anatomy,
  reader: Reader,
  designs: Themes,
  printed: Printed,
};

export function SectionFigure({ deck, section }: { deck: Deck; section: Section }) {
  const { figure, examples = [], grid = { columns: [], rows: [], cards: [] } } = section;
  if (!figure) return null;
  const Shown = figures[figure];
  return (
    <div class="felt guide-cloth guide-figure">
      <Shown deck={deck} examples={examples} grid={grid} />
    </div>
  );
}

function Gallery({ examples }: FigureProps) {
  const count = examples.flatMap(({ cards }) => cards).length;
  return (
    <div class="guide-gallery" data-count={count}>
      {examples.map(({ cards, caption }) => (
        <figure key={caption}>
          <Cards cards={cards} />
          <figcaption>{caption}</figcaption>
        </figure>
      ))}
    </div>
  );
}

function Carousel({ examples }: FigureProps) {
  const [place, setPlace] = useState(0);
  const { cards = [], caption } = examples[place] ?? {};
  return (
    <div class="guide-carousel" style={{ "--count": cards.length }}>
      <Cards key={place} cards={cards} />
      <Stepper what="example" place={place} count={examples.length} onChange={setPlace}>
        <a href={nameLink(cards)} title={t("Name this group")}>
          {caption}
        </a>
        <small>{t("{at} of {last}", { at: place + 1, last: examples.length })}</small>
      </Stepper>
    </div>
  );
}

function Reader({ examples }: FigureProps) {
  const [typed, setTyped] = useState(examples[0]?.caption ?? "");
  const query = new URLSearchParams({ cards: typed });
  const { data, error } = useAnswer<Naming>(typed.trim() ? `/guide/name?${query}` : undefined);
  const cards = data?.cards ?? [];
  return (
    <div class="guide-reader">
      <div class="stack">
        <Field label={t("Type a card")}>
          <input
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
            autocapitalize="off"
            autocomplete="off"
            spellcheck={false}
          />
        </Field>
        <div class="row">
          {examples.map(({ caption }) => (
            <Button key={caption} aria-pressed={caption === typed} onClick={() => setTyped(caption)} translate={false}>
              {caption}
            </Button>
          ))}
        </div>
      </div>
      <div role="status">
        {error ? (
          <p class="guide-refused">{error}</p>
        ) : (
          <>
            <Cards cards={cards} />
            {cards.length === 1 && (
              <p>
                {cards.map((card) => t("{card}. {about}", { card: cardName(card), about: factsOf(card)?.about ?? "" }))}
              </p>
            )}
          </>
        )}
      </div>
    </div>
  );
}

function Themes({ deck, examples }: FigureProps) {
  const [monotone, setMonotone] = useState(false);
  return (
    <div class="stack">
      <div class="guide-themes" data-monotone={monotone}>
        {builtinThemes(deck).map(({ id, name }) => (
          <figure key={id}>
            <div>
              {examples[0]?.cards.map((card) => (
                <CardFace key={card} deck={deck} card={card} theme={id} />
              ))}
            </div>
            <figcaption>{name}</figcaption>
          </figure>
        ))}
      </div>
      <Switch label={t("Take the colour out")} checked={monotone} onChange={setMonotone} />
    </div>
  );
}

function Printed({ examples }: FigureProps) {
  const { cards = [], caption } = examples[0] ?? {};
  const query = new URLSearchParams({ cards: cards.join(" "), printed: "" });
  return (
    <figure class="guide-printed">
      <img src={`${apiRoot}/guide/cards.svg?${query}`} alt={cardNames(cards)} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
