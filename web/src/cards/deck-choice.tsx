import { t } from "../lib/language";
import { Segmented } from "../ui";
import type { Deck } from "./themes";

const decks = [
  { value: "nogame", label: <span translate={false}>NoGame</span> },
  { value: "nockwood", label: <span translate={false}>Nockwood</span> },
] as const;

export function DeckChoice({ deck, onChange }: { deck: Deck; onChange: (deck: Deck) => void }) {
  return <Segmented label={t("Deck")} hideLabel value={deck} choices={decks} onChange={onChange} />;
}
