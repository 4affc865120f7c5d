import { useState } from "preact/hooks";
import { deckCards } from "../../api/decks.gen";
import { CardGrid } from "../../boards/free/card-grid";
import { maxNameLength, playerName } from "../../lib/identity";
import { t } from "../../lib/language";
import { openFreeTable, setUps } from "../../setup/free";
import { Spread } from "../../setup/tile";
import { Button, Field, Form, Page, Segmented, Switch } from "../../ui";
import { ShelfButton } from "../../ui/shelf";

const standard = [..."CDHS"].flatMap((suit) => [..."23456789TJQKA"].map((rank) => rank + suit));
const boxes: Record<string, string[]> = { ...deckCards, standard: [...standard, "Joker"] };
const covers: Record<string, string[]> = {
  nogame: ["LF4", "MT2", "HP3", "LN2", "MF1"],
  nockwood: ["He/Co", "Di/Sp", "Sh/Fl", "Co/Di", "Sp/He"],
  standard: ["TS", "JD", "QC", "KH", "AS"],
};

export function Start() {
  const [deck, setDeck] = useState("nogame");
  const [decks, setDecks] = useState(1);
  const [left, setLeft] = useState<Record<string, string[]>>({ standard: ["Joker"] });
  const [watched, setWatched] = useState(true);
  const [box = [], without = []] = [boxes[deck], left[deck]];
  const toggle = (card = "") =>
    setLeft({
      ...left,
      [deck]: without.includes(card) ? without.filter((other) => other !== card) : [...without, card],
    });
  const size = box.reduce((sum, card) => sum + (without.includes(card) ? 0 : card === "Joker" ? 2 : 1), 0) * decks;
  const start = () => openFreeTable({ options: { deck, decks: `${decks}`, without: without.join(",") } }, !watched);
  return (
    <Page
      title={t("Free table")}
      lead={t("Real cards and no rules. Push them about with friends, and play whatever you like.")}
      width="narrow"
    >
      <Form class="stack" onSubmit={start}>
        <div class="felt free-cover">
          <Spread cards={covers[deck] ?? []} />
        </div>
        <Segmented
          label={t("Deck")}
          hideLabel
          value={deck}
          choices={[
            { value: "nogame", label: <span translate={false}>NoGame</span> },
            { value: "nockwood", label: <span translate={false}>Nockwood</span> },
            { value: "standard", label: t("Standard", {}, "the deck of 52 cards") },
          ]}
          onChange={setDeck}
        />
        <Field label={t("Your name")}>
          <input
            dir="auto"
            autocomplete="nickname"
            placeholder={t("Guest")}
            maxLength={maxNameLength}
            value={playerName.value}
            onInput={(event) => (playerName.value = event.currentTarget.value)}
          />
        </Field>
        <div class="row">
          <Button kind="primary" type="submit" icon="play" disabled={size === 0}>
            {t("Open the table")}
          </Button>
          {setUps.shelf.items.value.length > 0 && (
            <ShelfButton
              title={t("My set-ups")}
              work={setUps}
              nameOf={({ name }) => name}
              help={t("Choose one to open a new table from it.")}
              onPick={({ value }) => openFreeTable(value, !watched)}
            />
          )}
        </div>
        <Segmented
          label={t("Number of decks")}
          value={decks}
          choices={[1, 2, 3, 4].map((n) => ({ value: n, label: n }))}
          onChange={setDecks}
        />
        <Switch label={t("Let others watch")} checked={watched} onChange={setWatched} />
        <details>
          <summary>{t("Which cards ({n})", { n: size })}</summary>
          <div class="stack">
            <p class="muted small">{t("Tap a card to leave it in the box, or to put it back.")}</p>
            <div class="row">
              <Button onClick={() => setLeft({ ...left, [deck]: [] })}>{t("All cards")}</Button>
              <Button onClick={() => setLeft({ ...left, [deck]: box })}>{t("No cards")}</Button>
            </div>
            <CardGrid
              class="box"
              label={t("The deck")}
              cards={box}
              chosen={(i) => !without.includes(box[i] ?? "")}
              onToggle={(i) => toggle(box[i])}
            />
          </div>
        </details>
      </Form>
    </Page>
  );
}
