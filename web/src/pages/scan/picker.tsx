import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { CardName } from "../../api/scan.gen";
import { DeckChoice } from "../../cards/deck-choice";
import { useApi } from "../../lib/api";
import { Dialog, Loading, Notice } from "../../ui";
import { Mini } from "./cards";

interface PickerProps {
  title: string;
  /** The deck to open at, and the card to show as chosen. */
  deck: CardName["deck"];
  card?: string;
  actions?: ComponentChildren;
  onPick: (card: CardName) => void;
  onClose: () => void;
}

/** Asks for one card of either deck. */
export function Picker({ title, card, actions, onPick, onClose, ...props }: PickerProps) {
  const [deck, setDeck] = useState(props.deck);
  const { data, error } = useApi<CardName[]>("/scan/cards", { constant: true });
  return (
    <Dialog title={title} onClose={onClose} actions={actions} wide>
      <div class="stack">
        <DeckChoice deck={deck} onChange={setDeck} />
        {error ? <Notice kind="error">{error}</Notice> : !data && <Loading />}
        <div class={`scan-picker ${deck}`}>
          {data
            ?.filter((choice) => choice.deck === deck)
            .map((choice) => (
              <button
                key={choice.card}
                type="button"
                class="scan-choice"
                aria-label={`${choice.card}, ${choice.name}`}
                aria-pressed={choice.card === card}
                onClick={() => onPick(choice)}
              >
                <Mini {...choice} />
              </button>
            ))}
        </div>
      </div>
    </Dialog>
  );
}
