import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { deckCards } from "../../api/decks.gen";
import { Glossed } from "../../glossary";
import { Dialog } from "../../ui";
import { keyOf } from "../../ui/keys";
import { Card } from "./card";
import { cardName, deckOf, factsOf } from "./cards";
import { follow } from "./gesture";

const inspected = signal<string>();

/** Names a card and shows what it goes with. */
export function inspect(card: string): void {
  inspected.value = card;
}

/** Handlers that inspect `card` on a long press, a right click or the I key. Spread them on an element. */
export function inspectable(card: string) {
  return {
    onPointerDown(event: PointerEvent) {
      if (event.button === 0) follow(event, { hold: () => inspect(card) });
    },
    onContextMenu(event: MouseEvent) {
      event.preventDefault();
      inspect(card);
    },
    onKeyDown(event: KeyboardEvent) {
      if (keyOf(event) === "i" && !event.ctrlKey && !event.metaKey) inspect(card);
    },
  };
}

function close(): void {
  inspected.value = undefined;
}

export function Inspector() {
  useEffect(() => close, []);
  const card = inspected.value;
  if (!card) return null;
  const facts = factsOf(card);
  const relations = facts?.relations.filter(({ cards }) => cards.length > 0) ?? [];
  return (
    <Dialog title={cardName(card)} onClose={close} wide={deckOf(card) in deckCards}>
      <div class="inspector">
        <figure>
          <Card card={card} />
          <figcaption>
            <b translate={false}>{card}</b>
            <p class="muted">
              <Glossed text={facts?.about ?? ""} />
            </p>
          </figcaption>
        </figure>
        <div class="stack">
          {relations.map(({ name, cards }) => (
            <section key={name}>
              <h3>
                <Glossed text={name} />
              </h3>
              <ul class="plain-list">
                {cards.map((other) => (
                  <li key={other}>
                    <button type="button" class="bare" aria-label={cardName(other)} onClick={() => inspect(other)}>
                      <Card card={other} />
                    </button>
                  </li>
                ))}
              </ul>
            </section>
          ))}
        </div>
      </div>
    </Dialog>
  );
}
