import { useEffect, useRef, useState } from "preact/hooks";
import type { Sight, Update } from "../../api/wire.gen";
import { rich, t } from "../../lib/language";
import { Button } from "../../ui";
import { useTable } from "./context";
import { dueSeats } from "./session";

/** Which hand a screen shows. Where several share it, a hand appears only when its owner asks. */
export interface Hands {
  sight?: Sight;
  /** The seat whose person should be passed the device. */
  next?: number;
  /** The hand on show is one that can be hidden. */
  open: boolean;
  /** Its turn is over, and it stays so that its owner can see what they drew. */
  lingering: boolean;
  show(): void;
  hide(): void;
}

export function useHands(): Hands {
  const { session, room, game } = useTable();
  const [shown, setShown] = useState<{ game: number; seat: number; drew?: boolean }>();
  const update = session.update.value;
  const [first, ...own] = update?.sights ?? [];
  const curtained = game.realTime || update?.result ? [] : own;
  // The last one left on a device keeps their hand on show between turns.
  const wanted = curtained.filter(
    ({ seat }) => own.length === 1 || (dueSeats(update).includes(seat) && !room.seats[seat - 1]?.standIn),
  );
  const hand = curtained.find(({ seat }) => seat === shown?.seat && update?.game === shown.game);
  const lingering = hand !== undefined && !wanted.includes(hand);
  const open = hand !== undefined && (!lingering || Boolean(shown?.drew));
  const hide = () => setShown(undefined);
  if (shown && !open) hide();

  useEffect(
    () =>
      session.watch((message) => {
        if (message.type === "update" && message.ack)
          setShown((old) => old && { ...old, drew: drew(message, old.seat) });
      }),
    [session],
  );
  // A device that was put down may be picked up by anyone.
  useEffect(() => {
    document.addEventListener("visibilitychange", hide);
    return () => document.removeEventListener("visibilitychange", hide);
  }, []);

  const next = open ? undefined : wanted[0]?.seat;
  return {
    sight: open ? hand : first,
    next,
    open,
    lingering: open && lingering,
    show: () => update && next && setShown({ game: update.game, seat: next }),
    hide,
  };
}

/** Reports whether a move showed a seat cards that it did not show everyone. */
function drew({ sights }: Update, seat: number): boolean {
  const cardsOf = (sight?: Sight) => sight?.events.flatMap(({ cards }) => cards ?? []).length ?? 0;
  return cardsOf(sights.find((sight) => sight.seat === seat)) > cardsOf(sights[0]);
}

/** It lies at the top, away from the hand, and no two of its buttons share a place. */
export function Curtain({ hands: { next, lingering, show, hide } }: { hands: Hands }) {
  const { names } = useTable();
  const ref = useRef<HTMLElement>(null);
  // The panel takes the focus, not its button: one key too many must not show the next hand.
  useEffect(() => ref.current?.focus({ preventScroll: true }), [next, lingering]);
  if (lingering) {
    return (
      <section key="strip" ref={ref} tabIndex={-1} class="curtain strip paper" aria-label={t("Your turn is over")}>
        <Button kind="primary" icon="check" onClick={hide}>
          {t("Done: hide my cards")}
        </Button>
      </section>
    );
  }
  if (!next) return null;
  return (
    <section key={next} ref={ref} tabIndex={-1} class="curtain paper" aria-labelledby="curtain-title">
      <h2 id="curtain-title">{rich("Pass the device to {name}", { name: <bdi>{names[next - 1]}</bdi> })}</h2>
      <Button kind="primary" class="large" icon="eye" onClick={show}>
        {t("Show my cards")}
      </Button>
    </section>
  );
}
