import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { PlaceView, View } from "../../api/written.gen";
import { authored, facts, t } from "../../lib/language";
import { capital, classes } from "../../lib/words";
import { Dialog } from "../../ui";
import { Card, cardName, inspect, Markup, spoken, useSize } from "../kit";
import { useBoard } from "../kit/context";
import { targetAt } from "../kit/drag";
import { follow, type Point } from "../kit/gesture";
import type { Family } from "./families";
import type { Intent } from "./intent";
import { layOut } from "./layout";
import type { Move } from "./moves";
import { phraseOf, spotName } from "./places";
import { Place } from "./spot";

interface ClothProps {
  view: View;
  families: Family[];
  intent: Intent;
  hint?: Move;
  layers: Map<string, number>;
  /** The `data-place` that cards last went to. */
  filled?: string;
}

/** Room for the glow round a place at the edge. */
const margin = 8;

/** Every place but the hands. It scrolls only when even the smallest cards do not fit. */
export function Cloth({ view, families, intent, hint, layers, filled }: ClothProps) {
  const root = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(root);
  const [opened, setOpened] = useState<string>();
  const places = new Map(families.flatMap((family) => family.places.map((place) => [place.name, place] as const)));
  const plan = families
    .map(({ places, slots, label, side }) => [places.map(({ name }) => name), slots, label, side])
    .join();
  const box = useMemo(
    () => (width > 0 ? layOut(families, width - 2 * margin, height - 2 * margin) : undefined),
    [plan, width, height],
  );
  const { carried, press } = useCarrying(intent, [...places.values()]);
  const open = places.get(opened ?? "");
  const targets = [...intent.ways.places.keys()].join();
  useEffect(() => bringIntoSight(root.current, `[data-place="${filled}"]`), [filled, box]);
  useEffect(() => bringIntoSight(root.current, ".target"), [targets, box]);

  return (
    <div ref={root} class="any-cloth">
      <div class="any-scroll" style={{ padding: `${margin - 1}px` }}>
        {box && (
          // biome-ignore lint/a11y/useSemanticElements: these are no fields of a form
          <div
            class="any-places"
            role="group"
            aria-label={t("The table")}
            style={{ width: `${box.width}px`, height: `${box.height}px` }}
          >
            {box.captions.map(({ x, y, width, height, text, frame }, i) => (
              <span
                key={i}
                class={classes("any-caption", frame && "frame")}
                style={{ left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` }}
                aria-hidden="true"
                {...authored}
              >
                {" "}
                <Markup text={text} you={view.seat} />
              </span>
            ))}
            {box.spots.map((spot) => {
              const place = places.get(spot.place);
              return (
                place && (
                  <Place
                    key={place.name}
                    {...{ view, place, spot, intent, hint }}
                    layerOf={(card) => layers.get(`${place.name} ${card}`)}
                    onOpen={() => setOpened(place.name)}
                    onPress={(event, card, size) => press(event, card, place.name, size)}
                  />
                )
              );
            })}
          </div>
        )}
      </div>
      <span class="any-centre" data-place="cloth" />
      {carried && <Carried {...carried} origin={root.current?.getBoundingClientRect()} />}
      {open && <Contents view={view} place={open} intent={intent} onClose={() => setOpened(undefined)} />}
    </div>
  );
}

/** Scrolls the cloth, and never the page, to one of some places, unless one is in sight. */
function bringIntoSight(root: HTMLElement | null, selector: string): void {
  const frame = root?.getBoundingClientRect();
  const targets = [...(root?.querySelectorAll(selector) ?? [])];
  const inSight = (target: Element) => {
    const { left, top, right, bottom } = target.getBoundingClientRect();
    return frame && left >= frame.left && right <= frame.right && top >= frame.top && bottom <= frame.bottom;
  };
  const first = targets[0]?.getBoundingClientRect();
  if (!frame || !first || targets.some(inSight)) return;
  const off = (axis: "x" | "y", size: "width" | "height") =>
    first[axis] - frame[axis] + (first[size] - frame[size]) / 2;
  root?.firstElementChild?.scrollBy(off("x", "width"), off("y", "height"));
}

interface Carrying extends Point {
  card: string;
  size: number;
}

/** Lets a card be dragged from one place to another, or to the hand. */
function useCarrying(intent: Intent, places: PlaceView[]) {
  const [carried, setCarried] = useState<Carrying>();
  // The game may move on during a drag.
  const latest = useRef(intent);
  latest.current = intent;
  const stop = useRef<() => void>(undefined);
  useEffect(() => () => stop.current?.(), []);

  function press(down: PointerEvent, card: string, from: string, size: number) {
    if (down.button !== 0 || !down.isPrimary) return;
    const movable = intent.start.cards.has(card) || intent.start.places.size > 0;
    let begun = false;
    stop.current = follow(down, {
      hold: () => inspect(card),
      drag(at) {
        if (!movable) return;
        if (!begun) latest.current.drag(card, from);
        begun = true;
        setCarried({ ...at, card, size });
      },
      end(at) {
        if (!begun) return;
        latest.current.drag();
        setCarried(undefined);
        if (!at) return;
        const target = targetAt(at);
        const to = places.find((place) => spotName(place) === target);
        // Let go anywhere else, it goes back.
        if (to && to.name !== from) latest.current.drop(card, from, to);
        else if (document.elementFromPoint(at.x, at.y)?.closest(".hand-area")) latest.current.take(card, from);
      },
    });
  }
  return { carried, press };
}

function Carried({ card, size, x, y, origin }: Carrying & { origin?: DOMRect }) {
  const style = { "--card": `${size}px`, left: `${x - (origin?.x ?? 0)}px`, top: `${y - (origin?.y ?? 0)}px` };
  return <Card card={card} class="any-carried" style={style} />;
}

/** All the cards of a place, where those that lie covered can be read and picked. */
function Contents({ view, place, intent, onClose }: { view: View; place: PlaceView; intent: Intent; onClose(): void }) {
  const names = useBoard().players.map(({ name }) => name);
  const { cards = [], fan } = place;
  function tap(card: string, usable: boolean) {
    if (!usable) return inspect(card);
    intent.pickCard(card, intent.draft.cards.includes(card) && !intent.ways.cards.has(card));
    onClose();
  }
  return (
    <Dialog title={capital(spoken(phraseOf(view, place), names))} onClose={onClose} wide>
      {!fan && <p class="muted small">{t("From the bottom to the top.")}</p>}
      <ul class="any-contents plain-list">
        {cards.map((card, i) => {
          const usable = intent.start.cards.has(card);
          return (
            <li key={i}>
              <button
                type="button"
                class={classes("bare", usable && "playable")}
                aria-label={facts(cardName(card), usable && t("playable"))}
                aria-pressed={usable ? intent.draft.cards.includes(card) : undefined}
                onClick={() => tap(card, usable)}
              >
                <Card card={card} />
              </button>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
