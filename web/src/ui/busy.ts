import { useSignal } from "@preact/signals";

/** `run` does an action, unless the promise that an earlier one returned has yet to settle. */
export function useBusy(): { busy: boolean; run(action: () => unknown): void } {
  const busy = useSignal(false);
  return {
    busy: busy.value,
    run(action) {
      if (busy.peek()) return;
      const outcome = action();
      if (!(outcome instanceof Promise)) return;
      busy.value = true;
      outcome.finally(() => {
        busy.value = false;
      });
    },
  };
}
