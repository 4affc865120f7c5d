import { useEffect } from "preact/hooks";

/** Calls `refresh` at once, when the reader comes back to the tab, and now and then while it is in sight. */
export function useRefresh(refresh: () => unknown, key?: unknown, everyMillis = 30_000): void {
  useEffect(() => {
    const ifVisible = () => document.hidden || refresh();
    const timer = setInterval(ifVisible, everyMillis);
    refresh();
    document.addEventListener("visibilitychange", ifVisible);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", ifVisible);
    };
  }, [key]);
}
