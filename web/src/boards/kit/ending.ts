import { useLayoutEffect, useState } from "preact/hooks";
import type { BoardProps } from "../contract";

/**
 * Ends a turn in which nothing else can be done, and reports whether it is about to.
 * It tries once for each step, so that a refusal leaves the player the button.
 */
export function useEnding({ legal, pending, step, play }: BoardProps): boolean {
  const [triedAt, setTriedAt] = useState<number>();
  const ending = legal.length === 1 && legal[0] === "end" && !pending && triedAt !== step;
  useLayoutEffect(() => {
    if (!ending) return;
    setTriedAt(step);
    play("end");
  }, [ending, step]);
  return ending;
}
