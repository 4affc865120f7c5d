import "./hand.css";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { reducedMotion } from "../../lib/browser";
import { facts, t } from "../../lib/language";
import { classes } from "../../lib/words";
import { Icon, IconButton, toast } from "../../ui";
import { doubleMillis } from "../../ui/taps";
import { type HandSort, useArrangement } from "./arrangement";
import { Card } from "./card";
import { cardName } from "./cards";
import { targetAt, useDrag } from "./drag";
import { fan, nearestSlot } from "./fan";
import type { Point } from "./gesture";
import { inspect, inspectable } from "./inspector";
import { entriesFor, type Held, moved } from "./order";
import { Plate } from "./seats";
import { useSize } from "./size";

export type { HandSort };

interface HandProps {
  /** In deck order. The player's own order is kept here. */
  cards: string[];
  /** The cards that can be used now. Leave it out when nothing is asked of the player. */
  playable?: string[];
  selected?: string[];
  hinted?: string[];
  /** The first is the default. */
  sorts?: HandSort[];
  /** More to show beside the viewer's name. */
  children?: ComponentChildren;
  /** Draws the row below the cards, in place of the viewer's name. It is handed the button that sorts them. */
  side?(sorter: ComponentChildren): ComponentChildren;
  /**
   * A tap, a click, Enter or Space. `again` is set when that very card was already selected, and `hurried` when
   * this is the second half of a double tap, which should not put it back.
   */
  onPick?(card: string, again: boolean, hurried: boolean): void;
  /** A drag has begun, or with no card, ended. */
  onDrag?(card?: string): void;
  /** A card was let go outside the hand, over an element whose `data-drop` is `target`, if any. */
  onDrop?(card: string, target: string | undefined, at: Point): void;
}

const deckOrder: HandSort[] = [{ name: "deck order" }];

/** The button that sorts, and what is said once it has. */
function sortWords({ name }: HandSort): [string, string] {
  const words: Record<HandSort["name"], [string, string]> = {
    "deck order": [t("Sort by deck order"), t("Sorted by deck order")],
    Harmony: [t("Sort by Harmony"), t("Sorted by Harmony")],
    Note: [t("Sort by Note"), t("Sorted by Note")],
    suit: [t("Sort by suit"), t("Sorted by suit")],
    rank: [t("Sort by rank"), t("Sorted by rank")],
    "large symbol": [t("Sort by large symbol"), t("Sorted by large symbol")],
    "small symbol": [t("Sort by small symbol"), t("Sorted by small symbol")],
  };
  return words[name];
}

/** The viewer's fanned hand, with their name beside it. Its cards are as wide as `--hand-card`. */
export function Hand({ cards, playable, selected = [], hinted = [], sorts = deckOrder, children, ...on }: HandProps) {
  const root = useRef<HTMLDivElement>(null);
  const gauge = useRef<HTMLSpanElement>(null);
  const tappedAt = useRef(Number.NEGATIVE_INFINITY);
  const { width } = useSize(root);
  const { width: cardWidth, height: maxRows } = useSize(gauge);
  const layout = fan(cards.length, width, cardWidth, maxRows);
  const order = useArrangement(cards, sorts);
  const focus = useRovingFocus(root, order.held);
  useFanning(root, width > 0);

  const { drag, press } = useDrag(root, {
    start({ id, card }) {
      order.touch(id);
      on.onDrag?.(card);
    },
    end({ id, card }, { x, y, overHand }, at) {
      on.onDrag?.();
      const slot = nearestSlot(layout, x, y);
      if (!at || !cards.includes(card)) return;
      if (!overHand) on.onDrop?.(card, targetAt(at), at);
      else if (order.held[slot]?.id !== id) order.move(id, slot);
    },
  });

  function onKeyDown(event: KeyboardEvent, { id, card }: Held, index: number) {
    const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: cards.length - 1 }[event.key];
    if (to === undefined) return inspectable(card).onKeyDown(event);
    event.preventDefault();
    if (event.shiftKey) order.move(id, to);
    else focus.moveTo(to);
  }

  const shown = drag?.overHand ? moved(order.held, drag.id, nearestSlot(layout, drag.x, drag.y)) : order.held;
  const lifted = entriesFor(order.held, selected, order.touched);
  const pointed = entriesFor(order.held, hinted, order.touched);
  const { nextSort } = order;
  const [asked] = selected;
  const sorter = nextSort && (
    <IconButton
      icon="sort"
      label={sortWords(nextSort)[0]}
      onClick={() => {
        order.sort(nextSort);
        toast(sortWords(nextSort)[1]);
      }}
    />
  );
  return (
    <div class="hand-area">
      <div
        ref={root}
        class="hand"
        role="toolbar"
        aria-label={t("Your hand")}
        data-place="hand"
        style={{ height: `${layout.height}px` }}
      >
        <span ref={gauge} class="hand-gauge" />
        {width > 0 &&
          order.held.map((entry, index) => {
            const place = shown.indexOf(entry);
            const slot = layout.slots[place] ?? { x: 0, y: 0, angle: 0 };
            const dragged = drag?.id === entry.id;
            const { x, y, angle } = dragged ? { ...drag, angle: 0 } : slot;
            const usable = playable?.includes(entry.card);
            return (
              <button
                key={entry.id}
                type="button"
                class={classes(
                  "bare hand-card",
                  usable && "playable",
                  usable === false && "idle",
                  dragged && "dragged",
                )}
                style={{ transform: `translate(${x}px, ${y}px) rotate(${angle}deg)`, zIndex: dragged ? 999 : place }}
                tabIndex={index === focus.index ? 0 : -1}
                aria-label={facts(cardName(entry.card), usable && t("playable"), pointed.has(entry) && t("hinted"))}
                aria-pressed={lifted.has(entry)}
                onFocus={() => focus.setIndex(index)}
                onPointerDown={(event) => press(event, entry, slot)}
                onContextMenu={inspectable(entry.card).onContextMenu}
                onKeyDown={(event) => onKeyDown(event, entry, index)}
                onClick={({ detail }) => {
                  if (drag) return;
                  const hurried = detail > 0 && performance.now() - tappedAt.current < doubleMillis;
                  tappedAt.current = performance.now();
                  order.touch(entry.id);
                  on.onPick?.(entry.card, lifted.has(entry), hurried);
                }}
              >
                <Card card={entry.card} place="hand" />
                {pointed.has(entry) && (
                  <span class="hint-mark">
                    <Icon name="hint" />
                  </span>
                )}
              </button>
            );
          })}
      </div>
      {on.side ? (
        on.side(sorter)
      ) : (
        <div class="hand-side">
          <Plate>{children}</Plate>
          {asked && <IconButton icon="info" label={t("What this card goes with")} onClick={() => inspect(asked)} />}
          {sorter}
        </div>
      )}
    </div>
  );
}

/** Spreads the cards from the left as the hand is picked up. */
function useFanning(root: { current: HTMLElement | null }, laidOut: boolean): void {
  useLayoutEffect(() => {
    if (reducedMotion()) return;
    const cards = [...(root.current?.querySelectorAll("button") ?? [])];
    const from = { transform: cards[0]?.style.transform, offset: 0 };
    for (const card of cards) card.animate([from], { duration: 450, easing: "cubic-bezier(.2, .7, .2, 1)" });
  }, [laidOut]);
}

/** Makes the hand one stop for Tab, and keeps the focus in it when the focused card moves or leaves. */
function useRovingFocus(root: { current: HTMLElement | null }, held: Held[]) {
  const [wanted, setIndex] = useState(0);
  const index = Math.min(wanted, held.length - 1);
  const moveTo = (to: number) => root.current?.querySelectorAll("button")[to]?.focus({ preventScroll: true });
  const focused = root.current?.contains(document.activeElement) ? document.activeElement : null;
  useLayoutEffect(() => {
    if (!(focused instanceof HTMLElement) || document.activeElement !== document.body) return;
    if (focused.isConnected) focused.focus({ preventScroll: true });
    else moveTo(index);
  });
  // Whatever led to a new hand, such as a Rematch button, has gone and left the keyboard nowhere.
  useEffect(() => {
    if (document.activeElement === document.body && navigator.userActivation?.hasBeenActive) moveTo(0);
  }, []);
  return { index, setIndex, moveTo };
}
