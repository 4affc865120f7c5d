import type { Laid } from "../../../api/guide.gen";
import { boxOf, cardSize } from "../../../boards/kit/surface";
import { t } from "../../../lib/language";
import { ShelfButton } from "../../../ui/shelf";
import { decode } from "./code";
import type { Desk } from "./desk";

export function MyLayouts({ desk }: { desk: Desk }) {
  function show() {
    desk.settle();
    desk.fit("glide");
  }
  return (
    <ShelfButton
      title={t("My layouts")}
      work={desk.work}
      nameOf={() => t("Layout")}
      sample={(code) => <Plan layout={decode(code, desk.cards)} />}
      help={t("A layout is kept here once you change it, under its deck.")}
      onPick={(item) => {
        desk.work.pick(item);
        show();
      }}
      onRemove={show}
    />
  );
}

const tones: Record<string, string> = { L: "#6fb59a", M: "#ee5683", H: "#ffe792" };

/** A layout from afar. */
function Plan({ layout }: { layout?: Laid[] }) {
  if (!layout) return null;
  const { left, top, right, bottom } = boxOf(layout);
  return (
    <svg class="guide-plan" viewBox={`${left} ${top} ${right - left} ${bottom - top}`} aria-hidden="true">
      {layout.map(({ card, x, y, angle, faceDown }) => (
        <rect
          key={card}
          width={cardSize.x}
          height={cardSize.y}
          transform={`translate(${x} ${y}) rotate(${angle}) translate(${-cardSize.x / 2} ${-cardSize.y / 2})`}
          fill={faceDown ? "#1b1f3b" : (tones[card.charAt(0)] ?? "#fcf5e3")}
        />
      ))}
    </svg>
  );
}
