import { useState } from "preact/hooks";
import type { Part } from "../../../api/guide.gen";
import { Glossed } from "../../../glossary";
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
              {names.length > 1 && <span class="small muted"> also {names.slice(1).join(", ")}</span>}
            </p>
            <div class="row">
              <Cards cards={cards} />
              {add && (
                <span class="row">
                  <Icon name="plus" />
                  {add.length > 1 && <span class="small muted">one of</span>}
                  {add.map((card) => (
                    <CardButton key={card} card={card} verb="Add" onClick={() => onAdd(card)} />
                  ))}
                </span>
              )}
            </div>
          </li>
        ))}
      </ul>
      {parts.length > atFirst && (
        <Button aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? "Show fewer" : `Show all ${parts.length}`}
        </Button>
      )}
    </section>
  );
}
