import type { Naming } from "../../../api/guide.gen";
import { number, t } from "../../../lib/language";
import { Field, Notice, Segmented } from "../../../ui";

/** As typed. An empty one is left to the server, which knows the usual hand and how many decks the twins need. */
export interface Deal {
  hand: string;
  decks: string;
}

interface ChancesProps {
  naming?: Naming;
  deal: Deal;
  error?: string;
  onChange: (deal: Deal) => void;
}

const deckCounts = ["1", "2", "3", "4"].map((value) => ({ value, label: value }));

const grouped = (digits: string) => number(BigInt(digits));

export function Chances({ naming, deal, error, onChange }: ChancesProps) {
  return (
    <section class="panel stack" aria-label={t("Chances")}>
      <h2>{t("The chance of being dealt it")}</h2>
      <div class="guide-deal">
        <Field label={t("Hand of", {}, "label: how many cards a hand has")}>
          <input
            type="number"
            min={1}
            value={deal.hand}
            placeholder={String(naming?.hand ?? "")}
            onInput={(event) => onChange({ ...deal, hand: event.currentTarget.value })}
          />
        </Field>
        <Segmented
          label={t("Decks")}
          value={String(Math.max(Number(deal.decks), naming?.leastDecks ?? 1))}
          choices={deckCounts.slice((naming?.leastDecks ?? 1) - 1)}
          onChange={(decks) => onChange({ ...deal, decks })}
        />
      </div>
      {error && <Notice kind="error">{error}</Notice>}
      {naming && !error && (
        <>
          <dl class="guide-chances" aria-live="polite">
            {naming.chances.map(({ of, words, ways, hands }) => (
              <div key={of}>
                <dt>{of}</dt>
                <dd>{words}</dd>
                <dd>{t("{ways} of {hands} hands", { ways: grouped(ways), hands: grouped(hands) })}</dd>
              </div>
            ))}
          </dl>
          <p class="small muted">
            {t(
              "Exact, for {hand, plural, one {# card} other {# cards}} dealt from {decks, plural, one {# deck} other {# decks}}.",
              { hand: naming.hand, decks: naming.decks },
            )}
          </p>
        </>
      )}
    </section>
  );
}
