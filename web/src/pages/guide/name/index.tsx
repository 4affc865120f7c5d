import "./name.css";
import { useEffect, useState } from "preact/hooks";
import type { Naming } from "../../../api/guide.gen";
import { deckOf } from "../../../boards/kit/cards";
import type { Deck } from "../../../cards";
import { DeckChoice } from "../../../cards/deck-choice";
import { t } from "../../../lib/language";
import type { PageProps } from "../../../lib/router";
import { Field } from "../../../ui";
import { useAnswer } from "../answer";
import { Frame, tools } from "../frame";
import { Chances, type Deal } from "./chances";
import { Parts } from "./parts";
import { Picker } from "./picker";
import { Suggestions, Tray, titleOf } from "./tray";

const samples = { nogame: "LN1 MN1 HN1", nockwood: "Di/Co Di/He" };

export default function NamePage({ query }: PageProps) {
  // A link to other cards starts afresh.
  return <Namer key={query} query={query} />;
}

function Namer({ query }: { query: URLSearchParams }) {
  const [typed, setTyped] = useState(query.get("cards") ?? "");
  const [deal, setDeal] = useState<Deal>({ hand: query.get("hand") ?? "", decks: query.get("decks") ?? "" });
  // A refusal is shown beside whatever was changed last.
  const [changed, setChanged] = useState<"cards" | "deal">("cards");
  const [deck, setDeck] = useState<Deck>("nogame");
  const asked = Object.entries({ cards: typed.trim(), ...deal }).filter(([, value]) => value);
  const search = typed.trim() ? `?${new URLSearchParams(asked)}` : "";
  const { data, error, fresh, refused } = useAnswer<Naming>(search ? `/guide/name${search}` : undefined);
  // A refused deal leaves the cards their names.
  const naming = refused && changed === "cards" ? undefined : data;

  useEffect(() => {
    if (fresh || !search) history.replaceState(null, "", `/guide/name${search}`);
  }, [search, fresh]);
  useEffect(() => {
    if (naming?.deck) setDeck(naming.deck);
  }, [naming?.deck]);

  const cards = fresh && naming ? naming.cards : typed.split(/\s+/).filter(Boolean);
  const type = (text: string) => {
    setTyped(text);
    setChanged("cards");
  };
  const add = (card: string) =>
    type(naming && naming.deck !== deckOf(card) && fresh ? card : `${typed} ${card}`.trim());
  const remove = (card: string) => type(cards.filter((_, i) => i !== cards.indexOf(card)).join(" "));
  const redeal = (next: Deal) => {
    setDeal(next);
    setChanged("deal");
  };

  return (
    <Frame title={tools()[0].title}>
      <div class="stack guide-name">
        <div class="guide-name-ask">
          <Field label={t("Type cards, or pick them below")} error={changed === "cards" ? error : undefined}>
            <input
              value={typed}
              translate={false}
              placeholder={samples[deck]}
              onInput={(event) => type(event.currentTarget.value)}
              autocapitalize="characters"
              autocomplete="off"
              spellcheck={false}
            />
          </Field>
          <DeckChoice deck={deck} onChange={setDeck} />
          {!(error && changed === "cards") && (
            <p class="guide-name-brief" aria-hidden="true">
              {naming && titleOf(naming)}
            </p>
          )}
        </div>
        <Picker deck={deck} chosen={cards} onPick={(card) => (cards.includes(card) ? remove(card) : add(card))} />
        <div class="felt guide-cloth">
          {naming ? (
            <Tray naming={naming} onRemove={remove} onClear={() => type("")} />
          ) : (
            <Suggestions deck={deck} onChoose={type} />
          )}
        </div>
        {search && (
          <div class="guide-name-answer" aria-busy={!fresh && !error}>
            <Chances naming={naming} deal={deal} error={changed === "deal" ? error : undefined} onChange={redeal} />
            <Parts title={t("Among them")} parts={naming?.within} onAdd={add} />
            <Parts title={t("With one more card")} parts={naming?.oneMore} onAdd={add} />
          </div>
        )}
      </div>
    </Frame>
  );
}
