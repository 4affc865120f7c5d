import { batch, computed, signal } from "@preact/signals";
import { createStore, promisifyRequest, type UseStore } from "idb-keyval";
import { randomId } from "./browser";

/** One version of a piece of work. */
export interface Item<T> {
  /** The same for all its versions. */
  id: string;
  version: string;
  /** When it was made, in milliseconds. */
  at: number;
  value: T;
}

/** A step that the browser has not yet confirmed: a new version, and those that go. */
interface Change<T> {
  item?: Item<T>;
  replaces: string[];
  failure?: "full" | "refused";
  /** The item is safe where it came from, so failing to move it loses nothing. */
  copy?: boolean;
}

export interface ShelfOptions<T> {
  /** Beyond so many, the oldest makes room. Only for what is easily made again. */
  most?: number;
  /** Where earlier versions of Baize kept this work, and how to read it. It moves to the shelf. */
  earlier?: {
    storage?: "sessionStorage";
    keys: string[];
    read(...saved: unknown[]): T | undefined;
  };
}

/**
 * A person's work of one kind, kept in IndexedDB, which has room for pictures. It follows this browser's other tabs.
 *
 * A version is never overwritten: a change adds a new one and deletes the one that it was made from. So two tabs that
 * change one thing at once leave both results, and a write needs no read, which a reload could cut short.
 */
export class Shelf<T> {
  private readonly store: UseStore;
  private readonly tabs: BroadcastChannel;
  private readonly kept = signal<Item<T>[]>([]);
  private readonly changes = signal<Change<T>[]>([]);

  readonly ready = signal(false);

  /** Latest first, with what could not be kept: that lasts as long as the page. */
  readonly items = computed(() => {
    const gone = new Set(this.changes.value.flatMap(({ replaces }) => replaces));
    const all = new Set([...this.kept.value, ...this.changes.value.flatMap(({ item }) => item ?? [])]);
    return [...all].filter(({ version }) => !gone.has(version)).sort((a, b) => b.at - a.at);
  });

  /** Why some work is not kept, for as long as it is not. */
  readonly failure = signal<Change<T>["failure"]>();

  constructor(
    name: string,
    private readonly options: ShelfOptions<T> = {},
    onTakenUp?: (item: Item<T>) => void,
  ) {
    this.store = createStore(`baize.${name}`, "items");
    this.tabs = new BroadcastChannel(`baize.${name}`);
    this.tabs.onmessage = () => this.read();
    this.read().then(() =>
      batch(() => {
        const item = this.takeUp();
        if (item) onTakenUp?.(item);
        this.ready.value = true;
      }),
    );
    addEventListener("beforeunload", (event) => {
      if (this.failure.value) event.preventDefault();
    });
  }

  /** Adds a piece of work, or with `over` its next version. `kept` says whether the browser took it. */
  put(value: T, over?: Item<T>, id = over?.id ?? randomId()): { item: Item<T>; kept: Promise<boolean> } {
    const others = this.items.value.filter(({ version }) => version !== over?.version);
    const item = { id, version: randomId(), at: Math.max(Date.now(), (this.items.value[0]?.at ?? 0) + 1), value };
    const crowded = this.options.most ? others.slice(this.options.most - 1) : [];
    return { item, kept: this.change(item, over ? [over, ...crowded] : crowded) };
  }

  remove(item: Item<T>): void {
    this.change(undefined, [item]);
  }

  /** Gives up a version that could not be kept. The one that it was to replace is then back. */
  forget(item: Item<T>): void {
    this.changes.value = this.changes.value.filter((change) => change.item !== item);
    this.takeStock();
  }

  /** Tries again to keep what could not be kept. */
  retry(): void {
    for (const change of this.changes.value) if (change.failure) this.write(change);
  }

  private async change(item: Item<T> | undefined, replaced: Item<T>[]): Promise<boolean> {
    const versions = replaced.map(({ version }) => version);
    const overtaken = this.changes.value.filter((other) => other.item && versions.includes(other.item.version));
    const change = { item, replaces: [...versions, ...overtaken.flatMap(({ replaces }) => replaces)] };
    this.changes.value = [...this.changes.value.filter((other) => !overtaken.includes(other)), change];
    const kept = await this.write(change);
    if (kept) this.retry();
    return kept;
  }

  private async write(change: Change<T>): Promise<boolean> {
    const { item, replaces } = change;
    try {
      await this.store("readwrite", (store) => {
        // Deleting comes last, so that nothing goes if adding throws.
        if (item) store.put(item, item.version);
        for (const version of replaces) store.delete(version);
        store.transaction.commit();
        return promisifyRequest(store.transaction);
      });
      change.failure = undefined;
      batch(() => {
        const rest = this.kept.value.filter(({ version }) => !replaces.includes(version));
        this.kept.value = item ? [...rest, item] : rest;
        this.changes.value = this.changes.value.filter((other) => other !== change);
      });
      this.tabs.postMessage("changed");
    } catch (error) {
      change.failure = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
    }
    this.takeStock();
    return !change.failure;
  }

  private takeStock(): void {
    const unkept = this.changes.value.filter((other) => other.item && !other.copy);
    // A version that is still on its way may fail as the last one did.
    this.failure.value = unkept.find(({ failure }) => failure)?.failure ?? (unkept[0] && this.failure.value);
  }

  private async read(): Promise<void> {
    try {
      this.kept.value = await this.store("readonly", async (store) => {
        const versions = await promisifyRequest(store.getAllKeys());
        const known = (key: IDBValidKey) => this.kept.value.find(({ version }) => version === key);
        return Promise.all(versions.map((key) => known(key) ?? promisifyRequest<Item<T>>(store.get(key))));
      });
    } catch {
      // The shelf then looks empty, and the first write says that nothing can be kept.
    }
  }

  private takeUp(): Item<T> | undefined {
    if (!this.options.earlier) return undefined;
    const { storage = "localStorage", keys, read } = this.options.earlier;
    try {
      const value = read(...keys.map((key) => JSON.parse(window[storage].getItem(`baize.${key}`) ?? "null")));
      if (value === undefined) return undefined;
      const known = this.items.value.find((item) => JSON.stringify(item.value) === JSON.stringify(value));
      const { item, kept } = this.put(value, known);
      for (const change of this.changes.value) change.copy ||= change.item === item;
      kept.then((safe) => {
        if (safe) for (const key of keys) window[storage].removeItem(`baize.${key}`);
      });
      return item;
    } catch {
      // What is blocked or damaged stays where it is.
      return undefined;
    }
  }
}
