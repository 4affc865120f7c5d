import type { View } from "../../api/nomino.gen";
import { t } from "../../lib/language";
import { Button } from "../../ui";
import type { BoardProps } from "../contract";
import { Action } from "../kit";
import type { Intent } from "./intent";

interface ActionsProps {
  board: BoardProps<View>;
  intent: Intent;
  cursor: string;
  onPick(card: string, cell: string): void;
}

const plainMoves = () =>
  [
    ["draw", t("Draw a card")],
    ["pass", t("Pass")],
    ["end", t("End turn")],
  ] as const;

/** The buttons under the prompt. */
export function Actions({ board: { legal, pending, play }, intent, cursor, onPick }: ActionsProps) {
  const swap = intent.layings.find(({ verb }) => verb === "replace");
  if (pending || intent.ending) return null;
  return (
    <>
      {intent.turnable && intent.targets.size > 0 && (
        <Button icon="rotate" aria-pressed={intent.turned} aria-keyshortcuts="T" onClick={intent.turn}>
          {t("Turn it", {}, "button: rotate a card")}
        </Button>
      )}
      {intent.dealing && intent.targets.has(cursor) && (
        <Button kind="primary" onClick={() => intent.lay(cursor)}>
          {t("Put it on {cell}", { cell: cursor })}
        </Button>
      )}
      {swap?.card && !intent.card && (
        <Button onClick={() => swap.card && onPick(swap.card, swap.cell)}>{t("Take Double Back")}</Button>
      )}
      {plainMoves()
        .filter(([move]) => legal.includes(move))
        .map(([move, label]) => (
          <Action
            key={move}
            move={move}
            forced={move === "draw" && legal.length === 1}
            kind={intent.playable.length > 0 ? "plain" : "primary"}
            onClick={() => play(move)}
          >
            {label}
          </Action>
        ))}
    </>
  );
}
