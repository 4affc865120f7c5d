import type { Laid, Verdict } from "../../../api/guide.gen";
import { Card } from "../../../boards/kit/card";
import { cardName } from "../../../boards/kit/cards";
import { Piece, Surface } from "../../../boards/kit/surface";
import { t } from "../../../lib/language";
import type { Desk } from "./desk";
import { tableSize } from "./geometry";
import { carry, press, reveal } from "./hands";

/** The window on the table. The cards stay in deck order in the page, so that moving one never loses the focus. */
export function Cloth({ desk, verdict }: { desk: Desk; verdict?: Verdict }) {
  const layout = desk.layout.value;
  const selected = desk.selected.value;
  const lifted = desk.carried.value !== undefined;
  const depths = new Map(layout.map(({ card }, depth) => [card, depth]));
  const laidOf = (card = "") => layout[depths.get(card) ?? -1];
  return (
    <Surface
      camera={desk.camera}
      side={tableSize}
      aim={() => desk.fit("instant")}
      class="guide-surface"
      aria-label={t("The table")}
      aria-describedby="guide-layout-keys"
      onKeyDown={(event) => press(desk, event)}
    >
      {desk.cards.map((card, i) => {
        const laid = laidOf(card);
        return (
          laid && (
            <LaidCard
              key={card}
              desk={desk}
              laid={laid}
              depth={depths.get(card) ?? 0}
              state={card !== selected ? undefined : lifted ? "lifted" : "selected"}
              tabStop={selected ? card === selected : i === 0}
            />
          )
        );
      })}
      {(["links", "pairs", "clashes"] as const).flatMap((kind) =>
        verdict?.[kind]?.map(([first, second]) => {
          const [a, b] = [laidOf(first), laidOf(second)];
          if (!a || !b || (lifted && (first === selected || second === selected))) return null;
          const translate = `${(a.x + b.x) / 2}px ${(a.y + b.y) / 2}px`;
          return <i key={`${first} ${second}`} class={kind} style={{ translate }} />;
        }),
      )}
    </Surface>
  );
}

interface LaidCardProps {
  desk: Desk;
  laid: Laid;
  depth: number;
  state?: "selected" | "lifted";
  tabStop: boolean;
}

function LaidCard({ desk, laid: { card, x, y, angle, faceDown }, depth, state, tabStop }: LaidCardProps) {
  return (
    <Piece
      at={{ x, y, angle }}
      depth={depth}
      state={state}
      tabIndex={tabStop ? 0 : -1}
      aria-label={faceDown ? t("Face-down card") : cardName(card)}
      aria-pressed={state === "lifted"}
      onPointerDown={(event) => carry(desk, card, event)}
      onFocus={(event) => {
        desk.selected.value = card;
        if (event.currentTarget.matches(":focus-visible")) reveal(desk);
      }}
      onBlur={() => desk.selected.value === card && desk.drop()}
      // Only a key or a screen reader clicks without a count.
      onClick={(event) => event.detail === 0 && (state === "lifted" ? desk.drop() : desk.lift())}
      onDblClick={() => desk.flip()}
    >
      <Card card={faceDown ? undefined : card} deck={desk.deck} />
    </Piece>
  );
}
