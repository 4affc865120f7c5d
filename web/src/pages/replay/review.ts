import { useEffect, useState } from "preact/hooks";
import type { Frame, Frames, Part } from "../../api/learn.gen";
import { ApiError, api, messageOf } from "../../lib/api";

const patience = { tries: 8, millis: 2000 };

/** Posts a record. A busy server asks us to wait, and is given longer each time. */
async function ask<T>(path: string, record: string, signal: AbortSignal): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await api<T>(path, { body: record, signal });
    } catch (error) {
      const busy = error instanceof ApiError && (error.status === 429 || error.status === 503);
      if (!busy || tries === patience.tries) throw error;
      await new Promise((resolve) => setTimeout(resolve, tries * patience.millis));
    }
  }
}

/** Runs `work` whenever `wanted` changes, and again on `retry`. */
function useWork(wanted: unknown, work: (signal: AbortSignal) => Promise<void>) {
  const [error, setError] = useState<unknown>();
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    const abort = new AbortController();
    setError(undefined);
    work(abort.signal).catch((failure) => abort.signal.aborted || setError(failure));
    return () => abort.abort();
  }, [wanted, attempt]);
  return {
    error: error ? messageOf(error) : undefined,
    /** Trying again cannot help. */
    impossible: error instanceof ApiError && error.status === 409,
    retry: () => setAttempt(attempt + 1),
  };
}

/** Every position of a game. They stay those of the last seat until the next seat's are in. */
export function useFrames(record: string, seat: number) {
  const [sight, setSight] = useState<{ seat: number; frames: Frame[] }>();
  const work = useWork(seat, async (signal) => {
    setSight({ seat, ...(await ask<Frames>(`/replay/frames?seat=${seat}`, record, signal)) });
  });
  return { sight, ...work };
}

export type Review = ReturnType<typeof useReview>;

/** A game's review, which grows as its parts come in. */
export function useReview(record: string) {
  const [known, setKnown] = useState<Part>({ chances: [], slips: [], calls: [], next: 0 });
  const done = known.chances.length > 0 && known.next === 0;
  const work = useWork(known, async (signal) => {
    if (done) return;
    const part = await ask<Part>(`/replay/review?from=${known.next}`, record, signal);
    setKnown({
      chances: [...known.chances, ...part.chances],
      slips: [...known.slips, ...part.slips],
      calls: [...known.calls, ...part.calls],
      next: part.next,
    });
  });
  return { ...known, done, ...work };
}
