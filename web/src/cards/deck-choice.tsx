import { Segmented } from "../ui";
import type { Deck } from "./themes";

const decks = [
  { value: "nogame", label: "NoGame" },
  { value: "nockwood", label: "Nockwood" },
] as const;

export function DeckChoice({ deck, onChange }: { deck: Deck; onChange: (deck: Deck) => void }) {
  return <Segmented label="Deck" hideLabel value={deck} choices={decks} onChange={onChange} />;
}
