import { useId } from "preact/hooks";
import { t } from "../lib/language";
import { CardFace } from "./card";
import { mixSeed } from "./mixed";
import { chooseTheme, type GameDeck, themeOf, themesOf } from "./themes";

const sampleCards = {
  nogame: ["LN1", "MP2", "HF3"],
  nockwood: ["Sh/Sp", "Di/Co", "He/Fl"],
  standard: ["7C", "TD", "QH"],
};

/** Chooses this browser's theme for a deck. */
export function ThemePicker({ deck }: { deck: GameDeck }) {
  const name = useId();
  if (deck === "own") return null;
  const current = themeOf(deck);
  return (
    <fieldset class="field">
      <legend class="field-label">{t("Card theme")}</legend>
      <div class="art-picker">
        {themesOf(deck).map(({ id, name: title }) => (
          <label key={id}>
            <input type="radio" name={name} checked={id === current?.id} onChange={() => chooseTheme(deck, id)} />
            <span class="art-picker-fan">
              {sampleCards[deck].map((card) => (
                <CardFace key={card} deck={deck} card={card} theme={id} />
              ))}
            </span>
            <bdi>{title}</bdi>
          </label>
        ))}
      </div>
      <p class="field-help">
        {mixSeed.value === undefined
          ? t("Only you see this choice.")
          : t("This table mixes themes: yours is on the backs.")}{" "}
        {deck !== "standard" && (
          <a href="/studio" target="_blank" rel="noopener">
            {t("Design your own")}
          </a>
        )}
      </p>
    </fieldset>
  );
}
