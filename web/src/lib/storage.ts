import { effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";

const prefix = "baize.";

/** Reads a saved value. Storage that is blocked, empty or damaged gives the fallback. */
export function load<T>(key: string, fallback: T): T {
  try {
    const value = JSON.parse(localStorage.getItem(prefix + key) ?? "null");
    const fits =
      fallback == null || (typeof value === typeof fallback && Array.isArray(value) === Array.isArray(fallback));
    return value !== null && fits ? value : fallback;
  } catch {
    return fallback;
  }
}

/** Saves a value, and reports whether the browser let it. */
export function save(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(prefix + key, JSON.stringify(value ?? null));
    return true;
  } catch {
    return false;
  }
}

export interface Stored<T> extends Signal<T> {
  /** The browser refused the latest value, as it does when storage is full or blocked: a reload will lose it. */
  readonly unsaved: ReadonlySignal<boolean>;
}

/** A signal that outlives the page and follows this browser's other tabs. Make each key once, at module level. */
export function stored<T>(key: string, fallback: T): Stored<T> {
  let saved = load(key, fallback);
  const value = signal(saved);
  const unsaved = signal(false);
  effect(() => {
    if (value.value === saved) return;
    saved = value.value;
    unsaved.value = !save(key, saved);
  });
  addEventListener("storage", (event) => {
    if (event.key !== prefix + key) return;
    saved = load(key, fallback);
    value.value = saved;
    unsaved.value = false;
  });
  return Object.assign(value, { unsaved });
}
