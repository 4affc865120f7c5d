import "./nomino.css";
import { useMemo, useRef } from "preact/hooks";
import type { View } from "../../api/nomino.gen";
import { t } from "../../lib/language";
import { stored } from "../../lib/storage";
import { classes } from "../../lib/words";
import { Button } from "../../ui";
import type { BoardProps } from "../contract";
import { Hand, type HandSort, Prompt, Seats, Travel } from "../kit";
import { Actions } from "./actions";
import { adviceFor } from "./advice";
import { contentsOf } from "./contents";
import { useControls } from "./controls";
import { useFollowing } from "./follow";
import { useIntent } from "./intent";
import { withPending } from "./moves";
import { tripsOf, useLatestCells } from "./story";
import { Tabletop } from "./tabletop";
import { thingsOn } from "./things";

const showDead = stored("nomino.dead-zones", false);

const sorts: HandSort[] = [{ name: "Note", key: placeByNote }, { name: "Harmony" }];

/** Orders by Quadrant and then along the Scale, with the cards that have no Note last. */
function placeByNote(card: string): number {
  const [, rank = "", quadrant] = /^.([TNPF])(\d)$/.exec(card) ?? [];
  return Number(quadrant ?? 5) * 4 + "TNPF".indexOf(rank);
}

export default function NominoBoard(board: BoardProps<View>) {
  const { seat, legal, events, pending } = board;
  const view = useMemo(() => withPending(board.view, seat, pending), [board.view, seat, pending]);
  const root = useRef<HTMLDivElement>(null);
  const intent = useIntent(board);
  const controls = useControls(root, board, intent);
  const { cursor } = controls;
  const things = thingsOn(view, view.obstacles);
  const trips = useMemo(() => tripsOf(events, seat), [events, seat]);
  const latest = useLatestCells(events, board.step).filter((cell) => view.table.some((placed) => placed.cell === cell));
  const { camera, aim } = useFollowing(view, latest.at(-1), intent.cellsInQuestion, board.turn === 0 || !!board.hands);
  const mustDraw = legal.includes("draw") && !pending;

  return (
    <div ref={root} class={classes("nomino", intent.turned && "holding-turned")}>
      <Travel class="board-layout" trips={trips}>
        <Seats counts={view.counts} shown={view.shown} />
        <div class="middle" data-place="table">
          <Tabletop
            columns={view.columns}
            rows={view.rows}
            things={things}
            camera={camera}
            aim={aim}
            cursor={cursor}
            onCursor={controls.setCursor}
            cell={contentsOf({ view, things, intent, cursor, latest, mustDraw, showDead: showDead.value })}
            onPick={controls.pickCell}
            keys={t("N: next place. T: turn. Enter: lay. Escape: your hand.")}
          >
            <DeadZoneSwitch />
          </Tabletop>
        </div>
        {!board.hands && (
          <Prompt text={adviceFor(board, intent)}>
            <Actions board={board} intent={intent} cursor={cursor} onPick={controls.pickCard} />
          </Prompt>
        )}
        {seat > 0 && (
          <Hand
            cards={view.hand}
            sorts={sorts}
            playable={legal.length > 0 && !intent.dealing ? intent.playable : undefined}
            selected={intent.card ? [intent.card] : []}
            hinted={intent.hinted?.card ? [intent.hinted.card] : []}
            onPick={controls.pickFromHand}
            onDrag={(card) => card && legal.length > 0 && intent.pick(card)}
            onDrop={(card, cell) => cell && !intent.dealing && intent.lay(cell, card)}
          >
            {view.stockCell && <span>{t("Stock · {cards}", { cards: view.stock })}</span>}
          </Hand>
        )}
      </Travel>
    </div>
  );
}

function DeadZoneSwitch() {
  return (
    <Button
      kind="quiet"
      class="icon-only"
      aria-label={t("Show dead zones")}
      title={t("Show dead zones, where no card that is left can fit")}
      aria-pressed={showDead.value}
      onClick={() => {
        showDead.value = !showDead.value;
      }}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M5 3h14v18H5zM9 9l6 6M15 9l-6 6" />
      </svg>
    </Button>
  );
}
