import { useState } from "preact/hooks";
import type { Part } from "../../../api/guide.gen";
import { Glossed } from "../../../glossary";
import { list, t } from "../../../lib/language";
import { Button, Icon } from "../../../ui";
import { CardButton, Cards } from "../cards";

const atFirst = 6;

interface PartsProps {
  title: string;
  parts?: Part[];
  onAdd: (card: string) => void;
}

/** Groups that some of the cards make, or would make with one more. */
export function Parts({ title, parts = [], onAdd }: PartsProps) {
  const [all, setAll] = useState(false);
  if (parts.length === 0) return null;
  return (
    <section class="panel stack" aria-label={title}>
      <h2>{title}</h2>
      <ul class="guide-parts plain-list">
        {(all ? parts : parts.slice(0, atFirst)).map(({ names, cards, add }) => (
          <li key={`${names} ${cards}`}>
            <p>
              <b>
                <Glossed text={names[0] ?? ""} here />
              </b>
              {names.length > 1 && (
                <span class="small muted"> {t("also {names}", { names: list(names.slice(1), "unit") })}</span>
              )}
            </p>
            <div class="row">
              <Cards cards={cards} />
              {add && (
                <span class="row">
                  <Icon name="plus" />
                  {add.length > 1 && <span class="small muted">{t("one of")}</span>}
                  {add.map((card) => (
                    <CardButton key={card} card={card} verb="add" onClick={() => onAdd(card)} />
                  ))}
                </span>
              )}
            </div>
          </li>
        ))}
      </ul>
      {parts.length > atFirst && (
        <Button aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? t("Show fewer") : t("Show all {n}", { n: parts.length })}
        </Button>
      )}
    </section>
  );
}
