import type { Naming } from "../../../api/guide.gen";
import { factsOf } from "../../../boards/kit/cards";
import type { Deck } from "../../../cards";
import { builtinThemes, themeOf } from "../../../cards/themes";
import { Glossed, termFor } from "../../../glossary";
import { apiRoot } from "../../../lib/api";
import { t } from "../../../lib/language";
import { Button, Icon } from "../../../ui";
import { CardButton } from "../cards";

interface TrayProps {
  naming: Naming;
  onRemove: (card: string) => void;
  onClear: () => void;
}

/** The chosen cards, and what they are called. */
export function Tray({ naming, onRemove, onClear }: TrayProps) {
  const { deck, cards } = naming;
  // The server draws only its own themes.
  const theme = builtinThemes(deck).find((other) => other === themeOf(deck))?.id ?? "";
  const drawing = new URLSearchParams({ cards: cards.join(" "), theme });
  return (
    <div class="guide-tray" style={{ "--count": cards.length }}>
      <fieldset class="guide-cards" aria-label={t("Chosen cards")}>
        {cards.map((card, i) => (
          <CardButton key={i} card={card} verb="remove" onClick={() => onRemove(card)} />
        ))}
      </fieldset>
      <div class="stack">
        <div class="guide-names" role="status">
          <Names naming={naming} />
        </div>
        <div class="row">
          {["svg", "png"].map((format) => (
            <a
              key={format}
              class="button"
              href={`${apiRoot}/guide/cards.${format}?${drawing}`}
              download={`cards.${format}`}
              translate={false}
            >
              <Icon name="download" />
              {format.toUpperCase()}
            </a>
          ))}
          <Button icon="close" onClick={onClear}>
            {t("Clear")}
          </Button>
        </div>
      </div>
    </div>
  );
}

const unnamed = () => t("No name covers them all");

/** The answer in one line. */
export function titleOf({ cards, names }: Naming): string {
  return (cards.length === 1 ? factsOf(cards[0] ?? "")?.name : names[0]) ?? unnamed();
}

function Names({ naming: { cards, names, within } }: { naming: Naming }) {
  const only = cards.length === 1 ? factsOf(cards[0] ?? "") : undefined;
  if (only) {
    return (
      <div>
        <h2>{only.name}</h2>
        <p>
          <Glossed text={only.about ?? ""} here />
        </p>
      </div>
    );
  }
  if (names.length === 0) {
    return (
      <div>
        <h2>{unnamed()}</h2>
        {within.length > 0 && <p>{t("But some of them belong together: see below.")}</p>}
      </div>
    );
  }
  return names.map((name) => (
    <div key={name}>
      <h2>
        <a href={termFor(name)?.link}>{name}</a>
      </h2>
      <p>{termFor(name)?.meaning}</p>
    </div>
  ));
}

const suggestions = {
  nogame: ["LN1 MN1 HN1", "LF4 LM\\ MS MT1", "HF1 HF2 HF3", "LN1 LP1 MF1 MT2 HN1 LS DB"],
  nockwood: ["Di/Co Co/Sp Di/Sp", "He/He He/Co He/Di He/Sh He/Sp"],
};

export function Suggestions({ deck, onChoose }: { deck: Deck; onChoose: (cards: string) => void }) {
  return (
    <div class="stack guide-suggestions">
      <p>
        {t(
          "Pick any cards to see what they are called, what one more would make, and how rare they are. Or try these:",
        )}
      </p>
      <div class="row">
        {suggestions[deck].map((cards) => (
          <Button key={cards} onClick={() => onChoose(cards)} translate={false}>
            {cards}
          </Button>
        ))}
      </div>
    </div>
  );
}
