import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { FreeArea, FreePick, FreePile, FreeView } from "../../api/wire.gen";
import { authored, facts, t } from "../../lib/language";
import { classes } from "../../lib/words";
import { IconButton } from "../../ui";
import { arrows, followArrows } from "../kit/arrows";
import { type Camera, type Pace, touchable } from "../kit/camera";
import { Card } from "../kit/card";
import { cardName } from "../kit/cards";
import type { Point } from "../kit/gesture";
import { inspect, inspectable } from "../kit/inspector";
import { useKeys } from "../kit/keys";
import { boxOf, Piece, Surface } from "../kit/surface";
import { areaOf, boxOfAll, placeIn, tableSide } from "./geometry";
import { type Carry, type Lying, sceneOf } from "./scene";

/** What a seated player does to the table. `index` is a card's place in a spread; a stack has none. */
export interface Handling {
  picks: FreePick[];
  /** The `data-drop` of what lies under the cards being carried. */
  over?: string;
  press(down: PointerEvent, pile: FreePile, index?: number): void;
  tap(pile: FreePile, index: number | undefined, adding: boolean): void;
  tapCloth(at: Point): void;
  nudge(pile: FreePile, way: Point): void;
  pressArea(down: PointerEvent, area: FreeArea): void;
  tapArea(area: FreeArea): void;
}

interface ClothProps {
  view: FreeView;
  camera: Camera;
  carries: Carry[];
  handling?: Handling;
  /** Lies over the table, and does not move with it. */
  children?: ComponentChildren;
}

const zoomStep = 1.3;

export function Cloth({ view, camera, carries, handling, children }: ClothProps) {
  const root = useRef<HTMLDivElement>(null);
  const box = boxOfAll(view);
  const aim = (pace: Pace) => camera.frame(box, pace, touchable / 2, innerWidth < 700 ? 0.82 : 1.15);
  const follow = () => {
    camera.manual.value = false;
    aim("glide");
  };
  useLayoutEffect(() => {
    if (!camera.manual.peek() && !camera.locked) aim("glide");
  }, [JSON.stringify(box), camera.locked]);
  useKeys((key) => {
    if (key === "+" || key === "=") camera.zoom(zoomStep, "glide");
    if (key === "-") camera.zoom(1 / zoomStep, "glide");
    if (key === "0") follow();
  });

  const scene = sceneOf(view, carries);
  const [focused, setFocused] = useState("");
  const stops = scene.flatMap(({ key, id, spread, cards }) =>
    !id ? [] : spread ? cards.map((_, i) => `${key} ${i}`) : `${key} 0`,
  );
  const stop = stops.includes(focused) ? focused : stops[0];
  // A pile that has gone must not take the keyboard with it.
  const hadFocus = root.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body)
      root.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  });

  return (
    <div ref={root} class="free-cloth">
      <Surface
        camera={camera}
        side={tableSide}
        aim={() => aim("instant")}
        aria-label={t("The table")}
        data-drop="cloth"
        onKeyDown={(event) => event.shiftKey || followArrows(event, { preventScroll: true })}
        onClick={({ target, clientX: x, clientY: y }) =>
          (target as Element).closest("button") || handling?.tapCloth(camera.placeUnder({ x, y }))
        }
      >
        {view.areas.map((area) => (
          <Area key={area.id} area={area} handling={handling} tabStop={!stop} />
        ))}
        {/* They keep their order in the page, so that one which is raised keeps the focus and its glide. */}
        {scene
          .toSorted((a, b) => (a.id ?? Number.MAX_VALUE) - (b.id ?? Number.MAX_VALUE))
          .map((pile) => (
            <Pile
              key={pile.key}
              {...{ view, pile, handling, stop }}
              depth={scene.indexOf(pile) * 256}
              onFocus={(name, at, byKey) => {
                setFocused(name);
                if (byKey) camera.reveal(boxOf([at]), "glide");
              }}
            />
          ))}
      </Surface>
      {children}
      {camera.manual.value && <IconButton class="free-fit" icon="fit" label={t("Show every card")} onClick={follow} />}
    </div>
  );
}

function Area({ area, handling, tabStop }: { area: FreeArea; handling?: Handling; tabStop: boolean }) {
  const { x, y, width, height, name } = area;
  return (
    <div
      class="free-area"
      style={{ translate: `${x - width / 2}px ${y - height / 2}px`, width: `${width}px`, height: `${height}px` }}
    >
      <button
        type="button"
        class="bare"
        tabIndex={tabStop ? 0 : -1}
        aria-label={t("Area: {name}", { name })}
        onPointerDown={(event) => handling?.pressArea(event, area)}
        onClick={() => handling?.tapArea(area)}
      >
        <span {...authored}>{name}</span>
      </button>
    </div>
  );
}

interface PileProps {
  view: FreeView;
  pile: Lying;
  depth: number;
  handling?: Handling;
  /** The one piece that Tab stops at. */
  stop?: string;
  onFocus(name: string, at: Point, byKey: boolean): void;
}

/** A stack is one piece, which shows its top card. A spread has a piece for each. */
function Pile({ view, pile, depth, handling, stop, onFocus }: PileProps) {
  const { id, spread, angle, carrier } = pile;
  const left = pile.cards.map((_, i) => i).filter((i) => !pile.gaps.includes(i));
  const pick = handling?.picks.find((one) => one.pile === id);
  const mine = carrier === view.seat;
  const drop = carrier ? undefined : `pile-${id}`;
  return (spread ? left : left.slice(-1)).map((i) => {
    const card = pile.cards[i] || undefined;
    const [index, at, last] = [spread ? i : undefined, placeIn(pile, i), i === left.at(-1)];
    const name = `${pile.key} ${index ?? 0}`;
    const selected = pick && (!spread || !pick.cards || pick.cards.includes(i));
    const face = card ? cardName(card) : t("Face-down card");
    return (
      <Piece
        key={name}
        at={{ ...at, angle }}
        depth={depth + i}
        state={mine ? "lifted" : selected ? "selected" : undefined}
        class={classes(
          carrier && "carried",
          !spread && left.length > 1 && "stacked",
          drop && handling?.over === drop && "under",
        )}
        tabIndex={name === stop ? 0 : -1}
        aria-pressed={handling && Boolean(selected)}
        aria-label={facts(
          areaOf(view, pile)?.name,
          face,
          left.length > 1 &&
            (spread
              ? t("{place} of {n} in a spread", { place: i + 1, n: pile.cards.length })
              : t("on top of a pile of {n}", { n: left.length })),
        )}
        data-drop={drop}
        data-place={last && id ? `pile-${id}` : undefined}
        onFocus={({ currentTarget }) => onFocus(name, at, currentTarget.matches(":focus-visible"))}
        onPointerDown={(event) => handling?.press(event, pile, index)}
        onClick={(event) =>
          handling ? handling.tap(pile, index, event.shiftKey || event.ctrlKey || event.metaKey) : card && inspect(card)
        }
        onContextMenu={(event) => {
          event.preventDefault();
          if (card && event.button === 2) inspect(card);
        }}
        onKeyDown={(event) => {
          const way = arrows[event.key];
          if (way && event.shiftKey) handling?.nudge(pile, way);
          else if (card) inspectable(card).onKeyDown(event);
        }}
      >
        <Card key={card} card={card} place={card && !carrier ? `pile-${id}` : undefined} />
        {!spread && left.length > 1 && <span class="free-count">{left.length}</span>}
        {carrier && !mine && last && (
          <bdi class={`free-carrier avatar-${carrier}`}>{view.players.find(({ seat }) => seat === carrier)?.name}</bdi>
        )}
      </Piece>
    );
  });
}
