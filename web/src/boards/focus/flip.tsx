import { useMemo, useState } from "preact/hooks";
import type { View } from "../../api/focus.gen";
import { rich, t } from "../../lib/language";
import { classes } from "../../lib/words";
import type { BoardProps, RealTime } from "../contract";
import { usePress } from "../kit/press";

interface Flipping {
  /** "flip" or "deal", when a seat at this screen is due. */
  move?: string;
  asked: boolean;
  press(): void;
}

export function useFlip({ turn, step, live, play }: BoardProps<View>, here: RealTime["seats"]): Flipping {
  const [askedAt, setAskedAt] = useState<number>();
  const move = here.find(({ seat }) => seat === turn)?.legal.find((move) => !move.startsWith("call"));
  const asked = askedAt === step;
  async function press() {
    if (!move || asked) return;
    setAskedAt(step);
    // In a race, a flip is refused only because a call has overtaken it, which the board shows.
    await play(move, { seat: turn, step, quiet: live !== undefined });
    setAskedAt((latest) => (latest === step ? undefined : latest));
  }
  return { move, asked, press };
}

/** One button flips for everyone at this screen. It fills up while the card must yet stay open. */
export function Flip(props: BoardProps<View> & { flip: Flipping; shared: boolean }) {
  const { view, flip, shared, players, turn, step, live, hint } = props;
  const handlers = usePress(flip.press);
  const hold = useMemo(() => Math.max(0, (live?.openUntil ?? 0) - performance.now()), [step]);
  const dealing = view.seats.every(({ cards }) => cards === 0);
  const name = <bdi>{players[turn - 1]?.name}</bdi>;

  function label() {
    if (turn === 0) return t("Game over");
    if (!flip.move) return dealing ? rich("{name} deals", { name }) : rich("{name} flips", { name });
    if (flip.asked) return dealing ? t("Dealing…") : t("Flipping…");
    if (!shared) return dealing ? t("Deal again") : t("Flip");
    return dealing ? rich("Deal again for {name}", { name }) : rich("Flip for {name}", { name });
  }

  const ready = flip.move !== undefined && !flip.asked;
  return (
    <button
      type="button"
      class={classes("button focus-flip", flip.move && "primary", hint && hint === flip.move && "hinted")}
      aria-disabled={!ready}
      aria-keyshortcuts="Space F"
      {...handlers}
    >
      <span class="focus-flip-label">{label()}</span>
      {ready && (
        <span class="focus-key" aria-hidden="true">
          {t("Space", {}, "on the keyboard")}
        </span>
      )}
      {flip.move && hold > 0 && <i key={step} class="focus-hold" style={{ animationDuration: `${hold}ms` }} />}
    </button>
  );
}
