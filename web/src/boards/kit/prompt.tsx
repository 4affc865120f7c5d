import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../lib/language";
import { classes } from "../../lib/words";
import { Button, Icon } from "../../ui";
import { useBoard } from "./context";
import { Markup, type Sayable, seatMark } from "./markup";

/**
 * One line on what to do now, and the buttons that do it. `text` may hold {2} and [LN1];
 * without it the line says whose turn it is.
 */
export function Prompt({ text, children }: { text?: Sayable; children?: ComponentChildren }) {
  const { turn, seat, result } = useBoard();
  const root = useRef<HTMLDivElement>(null);
  const hadFocus = root.current?.contains(document.activeElement);
  // A button that has done its job goes away: the keyboard carries on from the hand.
  useLayoutEffect(() => {
    if (!hadFocus || document.activeElement !== document.body) return;
    root.current?.closest(".board")?.querySelector<HTMLElement>('.hand [tabindex="0"]')?.focus({ preventScroll: true });
  });
  const mine = turn !== 0 && turn === seat;
  const fallback =
    result || turn === 0
      ? t("The game is over.")
      : mine
        ? t("Your turn.")
        : t("{name} is playing…", { name: seatMark(turn) });
  return (
    <div ref={root} class={classes("prompt", mine && "mine")}>
      <p role="status" aria-live={mine ? "polite" : "off"}>
        <Markup text={text ?? fallback} terms />
      </p>
      <div class="prompt-actions">{children}</div>
    </div>
  );
}

interface ActionProps {
  /** The move that it makes or leads to, so that a hint can point at it. */
  move?: string;
  kind?: "primary" | "plain" | "quiet" | "danger";
  /** It is the only move, and may well be again: quick taps all count. */
  forced?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

/** One of a Prompt's buttons. */
export function Action({ move, kind, forced, onClick, children }: ActionProps) {
  const { hint } = useBoard();
  const hinted = move !== undefined && move === hint;
  return (
    <Button kind={kind} class={classes(hinted && "hinted")} data-rapid={forced || undefined} onClick={onClick}>
      {hinted && <Icon name="hint" />}
      <span>{children}</span>
      {hinted && <span class="visually-hidden">{t("(hinted)")}</span>}
    </Button>
  );
}
