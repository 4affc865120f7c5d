import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { View } from "../../api/focus.gen";
import { t } from "../../lib/language";
import type { BoardProps, RealTime, Refusal } from "../contract";

/** A press this soon after a card is painted was meant for the card before it. */
const unseenMillis = 150;
/** After such a press the buttons must be left alone for this long, so that mashing them never gets a call in. */
const restMillis = 250;

/** What became of a seat's latest press. */
export interface Attempt {
  move: string;
  step: number;
  waiting?: boolean;
  /** Why it did not count. */
  refusal?: string | Refusal;
}

export interface Calls {
  /** `at` is the time of the key or finger, on the scale of `performance.now()`. */
  press(seat: number, move: string, at: number): void;
  attempts: Record<number, Attempt | undefined>;
  mayCall(seat: number): boolean;
}

/** Turns presses into calls, each timed from the paint of the card that it answers. */
export function useCalls({ step, live, play }: BoardProps<View>, here: RealTime["seats"]): Calls {
  const painted = usePaint(step);
  const [attempts, setAttempts] = useState<Calls["attempts"]>({});
  const restUntil = useRef<Record<number, number>>({});
  const sent = useRef<Record<number, number | undefined>>({});
  const note = (seat: number, attempt: Attempt) => setAttempts((all) => ({ ...all, [seat]: attempt }));

  function misfire(seat: number, at: number): string | undefined {
    if (!live) return undefined;
    const late = live.closed || at - painted.current < unseenMillis;
    if (!late && at >= (restUntil.current[seat] ?? 0)) return undefined;
    restUntil.current[seat] = at + restMillis;
    return late
      ? t("Too late: that card was closed. It cost you nothing.")
      : t("Not counted: look first, then press once.");
  }

  async function press(seat: number, move: string, at: number) {
    if (sent.current[seat] === step) return;
    const misfired = misfire(seat, at);
    if (misfired) return note(seat, { move, step, refusal: misfired });
    sent.current[seat] = step;
    const reaction = live && Math.round(at - painted.current);
    const answer = play(move, { seat, step, reaction, quiet: true });
    note(seat, { move, step, waiting: true });
    const refusal = await answer;
    if (sent.current[seat] !== step) return;
    // A call that counted stays sent, so that the second half of a double tap is not refused.
    if (refusal) sent.current[seat] = undefined;
    note(seat, { move, step, refusal });
  }

  const mayCall = (seat: number) =>
    !live?.closed && here.some((own) => own.seat === seat && own.legal.some((move) => move.startsWith("call")));
  return { press, attempts, mayCall };
}

/** When this step first reached the screen; infinity until it has. */
function usePaint(step: number): { current: number } {
  const painted = useRef(Number.POSITIVE_INFINITY);
  useLayoutEffect(() => {
    painted.current = Number.POSITIVE_INFINITY;
    // A frame's callback runs before its paint, and a message posted from there just after.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      painted.current = performance.now();
    };
    const frame = requestAnimationFrame(() => port2.postMessage(null));
    return () => {
      cancelAnimationFrame(frame);
      port1.close();
    };
  }, [step]);
  return painted;
}
