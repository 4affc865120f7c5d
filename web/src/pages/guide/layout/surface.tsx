import { useLayoutEffect, useRef } from "preact/hooks";
import type { Laid, Verdict } from "../../../api/guide.gen";
import { Card } from "../../../boards/kit/card";
import { cardName } from "../../../boards/kit/cards";
import { useSize } from "../../../boards/kit/size";
import { useSteering } from "../../../boards/kit/steering";
import { classes } from "../../../lib/words";
import type { Desk } from "./desk";
import { tableSize } from "./geometry";
import { grab, press, reveal } from "./hands";

const wholeTable = { left: 0, top: 0, right: tableSize, bottom: tableSize };

/** The window on the table. The cards stay in deck order in the page, so that moving one never loses the focus. */
export function Surface({ desk, verdict }: { desk: Desk; verdict?: Verdict }) {
  const frame = useRef<HTMLFieldSetElement>(null);
  const table = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(frame);
  useSteering(frame, desk.camera);
  useLayoutEffect(() => {
    if (!table.current || width === 0) return;
    desk.camera.mount(table.current, wholeTable, width, height);
    if (!desk.camera.manual.peek()) desk.fit("instant");
  }, [desk, width, height]);

  const layout = desk.layout.value;
  const selected = desk.selected.value;
  const lifted = desk.carried.value !== undefined;
  const depths = new Map(layout.map(({ card }, depth) => [card, depth]));
  const laidOf = (card = "") => layout[depths.get(card) ?? -1];
  return (
    <fieldset
      ref={frame}
      class="guide-surface"
      aria-label="The table"
      aria-describedby="guide-layout-keys"
      onKeyDown={(event) => press(desk, event)}
    >
      <div ref={table}>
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
      </div>
    </fieldset>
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
    <button
      type="button"
      class={classes("bare", state)}
      style={{ transform: `translate(${x}px, ${y}px) rotate(${angle}deg)`, zIndex: depth }}
      tabIndex={tabStop ? 0 : -1}
      aria-label={faceDown ? "Face-down card" : cardName(card)}
      aria-pressed={state === "lifted"}
      onPointerDown={(event) => grab(desk, card, event)}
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
    </button>
  );
}
