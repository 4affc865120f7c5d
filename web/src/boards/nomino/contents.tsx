import type { Placed, View } from "../../api/nomino.gen";
import { facts, t } from "../../lib/language";
import { classes } from "../../lib/words";
import { Icon } from "../../ui";
import { Card, cardName, inspectable } from "../kit";
import { cellAt, shifted } from "./cells";
import type { Intent } from "./intent";
import type { Laying } from "./moves";
import type { CellButton } from "./tabletop";
import { kindName, type Thing } from "./things";

interface Scene {
  view: View;
  things: Thing[];
  intent: Intent;
  cursor: string;
  latest: string[];
  showDead: boolean;
  mustDraw: boolean;
}

const sides = [
  [(card: string) => t("right of {card}", { card }), -1, 0],
  [(card: string) => t("left of {card}", { card }), 1, 0],
  [(card: string) => t("below {card}", { card }), 0, -1],
  [(card: string) => t("above {card}", { card }), 0, 1],
] as const;

/** Returns what to draw and say for each cell. */
export function contentsOf(scene: Scene): (cell: string) => CellButton {
  const { view, intent } = scene;
  const laid = new Map(view.table.map((placed) => [placed.cell, placed]));
  const standing = new Map(
    scene.things.flatMap(({ cells, kind }) => cells.map((cell) => [cell, kindName(kind)] as const)),
  );
  const usable = new Set(intent.card || intent.dealing ? [] : intent.layings.map(({ cell }) => cell));

  function neighbours(cell: string): string[] {
    return sides.flatMap(([side, across, down]) => {
      const placed = laid.get(cellAt(shifted(cell, across, down)));
      return placed ? side(nameOf(placed)) : [];
    });
  }

  return (cell) => {
    const placed = laid.get(cell);
    const target = intent.targets.get(cell);
    const hinted = intent.hinted?.cell === cell;
    if (cell === view.stockCell) return stock(scene);
    if (standing.has(cell)) return { label: standing.get(cell) ?? "" };
    if (placed) return card(placed, scene.latest.includes(cell), hinted, target, usable.has(cell));
    const dead = scene.showDead && view.dead.includes(cell);
    const state = target?.card
      ? t("{card} fits here", { card: nameOf({ ...target, card: target.card }) })
      : dead
        ? t("dead zone")
        : t("free", {}, "an empty cell");
    const shown = target && (!intent.dealing || cell === scene.cursor);
    return {
      label: facts(state, hinted && t("hinted"), ...neighbours(cell)),
      class: classes(shown && "target", target && "open", usable.has(cell) && "usable", dead && "dead"),
      children: (
        <>
          {shown && <Ghost card={target.card ?? view.starter} laying={target} />}
          {hinted && <HintMark />}
        </>
      ),
    };
  };
}

function nameOf({ card, turned }: Placed): string {
  return turned ? t("{card} turned", { card: cardName(card) }) : cardName(card);
}

function card(placed: Placed, latest: boolean, hinted: boolean, swap: Laying | undefined, usable: boolean): CellButton {
  const takeable = swap !== undefined || usable;
  return {
    ...inspectable(placed.card),
    label: facts(nameOf(placed), latest && t("just laid"), takeable && t("you can take it"), hinted && t("hinted")),
    class: classes("laid", latest && "latest", swap && "target"),
    children: (
      <>
        <Card key={placed.card} card={placed.card} place={placed.cell} class={classes(placed.turned && "turned")} />
        {takeable && <span class="nomino-tag">{t("Take")}</span>}
        {hinted && <HintMark />}
      </>
    ),
  };
}

function stock({ view, mustDraw }: Scene): CellButton {
  const { stock: cards, starter } = view;
  return {
    label: t("the stock, {n, plural, one {# card} other {# cards}}", { n: cards }),
    class: classes("stock", mustDraw && "target"),
    children: (
      <span class="nomino-stock" data-place="stock">
        {cards > 0 && <Card class={classes(cards > 2 && "thick")} />}
        {starter && <Card card={starter} place="starter" />}
        {!starter && <span class="nomino-tag">{mustDraw ? t("Draw", {}, "take a card") : cards || t("Empty")}</span>}
      </span>
    ),
  };
}

/** A card as it would lie. */
function Ghost({ card, laying }: { card?: string; laying: Laying }) {
  return (
    <>
      <Card card={card} class={classes("ghost", laying.turned && "turned")} />
      <span class="nomino-tag" translate={false}>
        {laying.cell}
      </span>
    </>
  );
}

function HintMark() {
  return (
    <span class="hint-mark">
      <Icon name="hint" />
    </span>
  );
}
