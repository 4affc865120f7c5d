import type { PlaceView, View } from "../../api/written.gen";
import { authored, facts, list, t } from "../../lib/language";
import { capital, classes } from "../../lib/words";
import { Icon } from "../../ui";
import { Card, cardName, inspect, inspectable, Markup, spoken } from "../kit";
import { useBoard } from "../kit/context";
import type { Intent } from "./intent";
import { apart, ratio, type Spot, strip } from "./layout";
import { type Move, plain } from "./moves";
import { phraseOf, spotName, titleOf } from "./places";

interface PlaceProps {
  view: View;
  place: PlaceView;
  spot: Spot;
  intent: Intent;
  hint?: Move;
  /** The seat that laid a card here, if that is known. */
  layerOf(card: string): number | undefined;
  /** Lists all its cards. */
  onOpen(): void;
  /** A press on a card, which may become a drag. */
  onPress(event: PointerEvent, card: string, width: number): void;
}

/** Less of a card than this cannot be told, or tapped. */
const leastStrip = 10;
const leastTouch = 22;

/** One pile, fan or cell of a grid. */
export function Place({ view, place, spot, intent, hint, layerOf, onOpen, onPress }: PlaceProps) {
  const { players } = useBoard();
  const { draft, ways, start } = intent;
  const { name, cards = [] } = place;
  const { first, step } = spreadOf(spot, cards.length);
  const verbs = name === intent.stock ? ["draw"] : ways.places.get(name);
  const chosen = draft.args.some(({ sort, value }) => sort === "place" && value === name);
  const usable = (card: string) =>
    ways.cards.has(card) || draft.cards.includes(card) || (!verbs && start.cards.has(card));
  const inReach = (i: number) => i >= first && (i === cards.length - 1 || step >= leastTouch);
  // A card that is also in the hand is picked there.
  const offered = (card: string) => usable(card) && !intent.inHand.includes(card);
  const buried = cards.some((card, i) => offered(card) && !inReach(i) && cards.lastIndexOf(card) === i);
  const hinted =
    hint &&
    (hint.args.some(({ sort, value }) => sort === "place" && value === name) ||
      (hint.verb === "draw" && name === intent.stock));
  const top = cards.at(-1);
  const names = players.map((player) => player.name);
  const about = facts(
    t("{place}, {contents}", {
      place: capital(spoken(phraseOf(view, place), names)),
      contents: contentsOf(place, first),
    }),
    verbs && t("{verb} here", { verb: list(verbs.map(plain), "disjunction") }),
    buried && t("has cards to pick"),
    hinted && t("hinted"),
  );
  const idleCell = spot.shape === "grid" && !verbs && !chosen;
  const keys = keysOf(cards);

  function tap() {
    if (intent.pickPlace(name)) return;
    if (cards.length > 1) onOpen();
    else if (top) inspect(top);
  }

  return (
    <div
      class={classes(
        "any-spot",
        `any-${spot.shape}`,
        (verbs || buried) && "target",
        chosen && "chosen",
        place.count === 0 && "empty",
      )}
      style={{
        left: `${spot.x}px`,
        top: `${spot.y}px`,
        width: `${spot.width}px`,
        height: `${spot.height}px`,
        "--card": `${spot.card}px`,
      }}
      data-drop={spotName(place)}
      data-place={spotName(place)}
    >
      {(place.count > 0 || !idleCell) && (
        <button
          type="button"
          class="bare any-whole"
          tabIndex={idleCell || (!verbs && !chosen && cards.length === 0) ? -1 : 0}
          aria-label={about}
          aria-pressed={chosen || undefined}
          data-rapid={name === intent.stock || undefined}
          onPointerDown={(event) => top && onPress(event, top, spot.card)}
          onContextMenu={(event) => top && inspectable(top).onContextMenu(event)}
          onKeyDown={(event) => top && inspectable(top).onKeyDown(event)}
          onClick={tap}
        />
      )}
      {spot.shape === "grid" && place.count === 0 && (
        <span class="any-cell" {...authored} aria-hidden="true">
          {titleOf(place)}
        </span>
      )}
      {place.hidden && place.count > 0 && (
        <span class={classes("any-card", place.count > 2 && "thick")}>
          <Card />
        </span>
      )}
      {cards.map((card, i) => {
        if (i < first) return null;
        const along = `${(i - first) * step}px`;
        const pickable = offered(card) && inReach(i);
        const lifted =
          pickable &&
          cards.slice(i).filter((twin) => twin === card).length <= draft.cards.filter((twin) => twin === card).length;
        const layer = step >= spot.card * 0.9 && spot.shape === "row" && !place.fan && !place.seat && layerOf(card);
        return (
          <span
            key={keys[i]}
            class={classes(
              "any-card",
              pickable && "playable",
              lifted && "lifted",
              spot.shape === "stack" && i > 1 && "thick",
              place.turned && i === cards.length - 1 && "turned",
            )}
            style={spot.shape === "column" ? { top: along } : { left: along }}
          >
            <Card card={card} place={spotName(place)} />
            {layer ? (
              <span class="any-layer" aria-hidden="true">
                <Markup text={`{${layer}}`} you={view.seat} />
              </span>
            ) : null}
            {pickable && (
              <button
                type="button"
                class="bare any-pick"
                aria-label={facts(cardName(card), t("playable"))}
                aria-pressed={lifted}
                {...inspectable(card)}
                onPointerDown={(event) => onPress(event, card, spot.card)}
                onClick={() => intent.pickCard(card, lifted)}
              />
            )}
            {pickable && hint?.cards.includes(card) && <HintMark />}
          </span>
        );
      })}
      {place.count > 1 && (place.hidden || first > 0) && (
        <span class="any-count" aria-hidden="true">
          {place.count}
        </span>
      )}
      {verbs && spot.shape !== "grid" && (
        <span class="any-verb" aria-hidden="true">
          {verbs.length > 1 ? t("Pick") : <span {...authored}>{capital(plain(verbs[0] ?? ""))}</span>}
        </span>
      )}
      {hinted && <HintMark />}
    </div>
  );
}

function HintMark() {
  return (
    <span class="hint-mark">
      <Icon name="hint" />
    </span>
  );
}

/** The first of a place's cards that is drawn, and the distance from each to the next. */
function spreadOf({ shape, card, width, height }: Spot, cards: number): { first: number; step: number } {
  if (shape === "stack" || shape === "grid") return { first: Math.max(0, cards - 1), step: 0 };
  const room = shape === "row" ? width - card : height - card * ratio;
  const shown = Math.min(cards, Math.floor(room / Math.max(leastStrip, card * 0.22)) + 1);
  const widest = card * (shape === "row" ? apart : strip.column);
  return { first: cards - shown, step: Math.min(widest, room / Math.max(1, shown - 1)) };
}

/** A key for each card that tells twins apart. */
function keysOf(cards: string[]): string[] {
  const seen = new Map<string, number>();
  return cards.map((card) => `${card} ${seen.set(card, (seen.get(card) ?? 0) + 1).get(card)}`);
}

function contentsOf({ count: held, hidden, cards = [], turned }: PlaceView, first: number): string {
  if (held === 0) return t("empty");
  if (hidden) return t("{n, plural, one {# card} other {# cards}}", { n: held });
  const names = facts(...cards.slice(first).map(cardName), turned && t("turned", {}, "a card that lies rotated"));
  return first > 0 ? t("{cards}, and {n, plural, other {# more}}", { cards: names, n: first }) : names;
}
