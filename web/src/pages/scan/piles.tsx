import { useState } from "preact/hooks";
import type { CardName, Discards, Pile, Swap } from "../../api/scan.gen";
import { count } from "../../lib/words";
import { Button } from "../../ui";
import { Cards, Mini } from "./cards";
import { Picker } from "./picker";
import { Ask, type HelpProps, idsOf, Marking } from "./question";
import { amend, scans } from "./scans";

export function Piles({ sightings, onMarks }: HelpProps) {
  const { chosen = sightings.length === 1 ? sightings.map(({ id }) => id) : [], unseen = [] } = scans.value ?? {};
  const topIds = chosen.filter((top) => sightings.some(({ id }) => id === top));
  const setTopIds = (chosen: number[]) => amend({ chosen });
  const setUnseen = (unseen: CardName[]) => amend({ unseen });
  const [picking, setPicking] = useState(false);
  const tops = [...sightings.filter(({ id }) => topIds.includes(id)), ...unseen];
  const deck = (tops[0] ?? sightings[0])?.deck ?? "nogame";
  const hand = sightings.filter((s) => s.deck === deck && !topIds.includes(s.id));
  const toggle = (id: number) => setTopIds(topIds.includes(id) ? topIds.filter((top) => top !== id) : [...topIds, id]);

  return (
    <>
      <h2>What can go on a pile</h2>
      <fieldset>
        <legend class="field-label">Choose the top card of each pile. The rest are your hand.</legend>
        <div class="scan-cards">
          {sightings.map(({ id, card, deck }) => (
            <button
              key={id}
              type="button"
              class="scan-choice"
              aria-pressed={topIds.includes(id)}
              onClick={() => toggle(id)}
            >
              <Mini card={card} deck={deck} />
            </button>
          ))}
          {unseen.map((top, i) => (
            <button
              key={`unseen ${i}`}
              type="button"
              class="scan-choice"
              aria-pressed
              onClick={() => setUnseen(unseen.filter((_, other) => other !== i))}
            >
              <Mini {...top} />
            </button>
          ))}
        </div>
      </fieldset>
      <Button icon="plus" onClick={() => setPicking(true)}>
        A pile that is not in the picture
      </Button>
      {picking && (
        <Picker
          title="Which card is on top?"
          deck={deck}
          onPick={(top) => {
            setUnseen([...unseen, top]);
            setPicking(false);
          }}
          onClose={() => setPicking(false)}
        />
      )}
      {tops.length > 0 && (
        <Ask<Discards>
          path="/scan/piles"
          body={{ hand: hand.map(({ card }) => card), tops: tops.map(({ card }) => card) }}
        >
          {({ piles, others }) => (
            <>
              <ul class="plain-list scan-answers" aria-label="Discards">
                {piles.map((pile, i) => (
                  <OnPile key={i} pile={pile} deck={deck} holding={hand.length > 0} />
                ))}
                {others.map(({ name, cards, covers }) => (
                  <li key={name + cards.join()}>
                    <h3>{name}</h3>
                    <Cards cards={cards} />
                    {covers && <p class="small">Cover it with one of: {covers.join(", ")}</p>}
                  </li>
                ))}
              </ul>
              <p class="muted small">
                {deck === "nogame"
                  ? "By the rules of Force Majeure, for the first discard of a turn. A Harmonic Scale may go on from it."
                  : "By the rules of Nockwood: play a card that connects with the top card, or swap for the top card."}
              </p>
              <Marking
                ids={idsOf(
                  [...piles.flatMap(({ fromHand }) => fromHand), ...others.flatMap(({ cards }) => cards)],
                  hand,
                )}
                kind="chosen"
                tops={topIds}
                onMarks={onMarks}
              />
            </>
          )}
        </Ask>
      )}
    </>
  );
}

function OnPile({ pile, deck, holding }: { pile: Pile; deck: CardName["deck"]; holding: boolean }) {
  return (
    <li>
      <h3>On {pile.top}</h3>
      {pile.fromHand.length > 0 && <Cards cards={pile.fromHand} deck={deck} label={`From your hand, on ${pile.top}`} />}
      {holding && pile.fromHand.length === 0 && <p>No single card of your hand goes here.</p>}
      <details open={!holding}>
        <summary>{count(pile.fromDeck.length, "other card")} of the deck could go here</summary>
        <Cards cards={pile.fromDeck} deck={deck} />
      </details>
      {pile.swaps && <Swaps top={pile.top} swaps={pile.swaps} />}
    </li>
  );
}

/** The picture does not show the card below the top, on which a swap depends. */
function Swaps({ top, swaps }: { top: string; swaps: Swap[] }) {
  return (
    <>
      <h3>Or swap for {top}</h3>
      <p class="small">
        Take it, and leave a card that connects with the one below. If there is none below, leave any.
      </p>
      <ul class="plain-list scan-swaps" aria-label={`Swaps for ${top}`}>
        {swaps.map(({ card, below }) => (
          <li key={card}>
            <Mini card={card} deck="nockwood" />
            <span class="small">
              {below.length > 0 ? `if ${below.join(" or ")} lies below` : "whatever lies below"}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}
