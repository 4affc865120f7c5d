import { useLayoutEffect, useRef } from "preact/hooks";
import { keyOf } from "../../ui/keys";

/** Hears plain keys, in lower case, unless they are meant for a field or a dialog. A held key counts once. */
export function useKeys(handle: (key: string) => void): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const elsewhere = event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
      if (elsewhere || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      latest.current(keyOf(event));
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
