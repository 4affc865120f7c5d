import { useEffect } from "preact/hooks";

const restMillis = 1000;

/** While `on`, does something again and again, with a rest between. It is told if its answer is no longer wanted. */
export function usePoll(on: boolean, ask: (signal: AbortSignal) => Promise<unknown>): void {
  useEffect(() => {
    if (!on) return;
    const abort = new AbortController();
    const again = () => abort.signal.aborted || ask(abort.signal).finally(() => setTimeout(again, restMillis));
    setTimeout(again, restMillis);
    return () => abort.abort();
  }, [on]);
}
