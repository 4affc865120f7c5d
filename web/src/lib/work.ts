import { batch, computed, type Signal, signal } from "@preact/signals";
import { randomId } from "./browser";
import { type Item, Shelf, type ShelfOptions } from "./shelf";

/** An item of the shelf, or a starting point that nobody has changed yet. */
type Hand<T> = { id: string; version: string } | { start: T };

interface Step<T> {
  /** Names a change: a run of the same change is undone as one. */
  what?: string;
  led: T;
  back(): void;
}

interface WorkOptions<T> extends ShelfOptions<T> {
  /** A new tab starts empty-handed, and not where the last one left off. */
  afresh?: boolean;
}

const undoDepth = 200;

/**
 * What this tab is working on, and the shelf that it comes from. Only `edit` changes what is on the shelf: taking up
 * something else leaves it there.
 */
export class Work<T> {
  readonly shelf: Shelf<T>;
  private readonly hand: Signal<Hand<T> | undefined>;
  private readonly past = signal<Step<T>[]>([]);
  private readonly key: string;
  private readonly storages: ("sessionStorage" | "localStorage")[];

  constructor(
    name: string,
    private readonly options: WorkOptions<T> = {},
  ) {
    this.shelf = new Shelf(name, options, ({ id, version }) => this.hold({ id, version }));
    this.key = `baize.in-hand.${name}`;
    this.storages = options.afresh ? ["sessionStorage"] : ["sessionStorage", "localStorage"];
    this.hand = signal(this.recall());
    // From here on, other tabs have no say in what this one holds.
    if (this.hand.value) this.remember(this.hand.value, ["sessionStorage"]);
  }

  /** Absent while a starting point is in hand. */
  readonly item = computed(() => {
    const [hand, items] = [this.hand.value, this.shelf.items.value];
    if (hand && "start" in hand) return undefined;
    const held = items.find(({ version }) => version === hand?.version) ?? items.find(({ id }) => id === hand?.id);
    return held ?? (this.options.afresh ? undefined : items[0]);
  });

  private readonly held = computed(() => {
    const hand = this.hand.value;
    return hand && "start" in hand ? hand.start : this.item.value?.value;
  });

  get ready(): boolean {
    return this.shelf.ready.value;
  }

  get value(): T | undefined {
    return this.ready ? this.held.value : undefined;
  }

  /** Takes up a starting point, which must be small. It goes on the shelf when it is first changed. */
  start(value: T): void {
    this.turnTo({ start: value });
  }

  /** As `start`, for what the address holds: without the address, the tab goes back to its own work. */
  visit(value: T): void {
    this.turnTo({ start: value }, false);
  }

  endVisit(): void {
    this.hand.value = this.recall() ?? (this.hand.value && "id" in this.hand.value ? this.hand.value : undefined);
  }

  putDown(): void {
    this.hold(undefined);
  }

  pick({ id, version }: Item<T>): void {
    this.turnTo({ id, version });
  }

  /** Puts something new on the shelf, and takes it up. */
  add(value: T): Item<T> {
    const before = this.inHand();
    return batch(() => {
      const { item } = this.shelf.put(value);
      this.turnTo({ id: item.id, version: item.version }, true, before);
      return item;
    });
  }

  edit(value: T, what?: string): void {
    const [before, last] = [this.value, this.lastStep()];
    batch(() => {
      this.write(value);
      if (last && what !== undefined && last.what === what) {
        this.past.value = [...this.past.value.slice(0, -1), { ...last, led: value }];
      } else if (before !== undefined) {
        this.note({ what, led: value, back: () => this.write(before) });
      }
    });
  }

  get canUndo(): boolean {
    return this.lastStep() !== undefined;
  }

  undo(): void {
    const last = this.lastStep();
    if (!last) return;
    batch(() => {
      this.past.value = this.past.value.slice(0, -1).map((step) => ({ ...step, what: undefined }));
      last.back();
    });
  }

  /** There is none once another tab has changed the work, for Undo would take that change too. */
  private lastStep(): Step<T> | undefined {
    const last = this.past.value.at(-1);
    return last?.led === this.value ? last : undefined;
  }

  private note(step: Step<T>): void {
    // Work that comes afresh each time has no Undo, and may be large.
    if (!this.options.afresh) this.past.value = [...this.past.value, step].slice(-undoDepth);
  }

  private write(value: T): void {
    const over = this.item.value;
    const forked = this.shelf.items.value.some((other) => other.id === over?.id && other !== over);
    const { id, version } = this.shelf.put(value, over, forked ? randomId() : undefined).item;
    this.hold({ id, version });
  }

  private inHand(): Hand<T> | undefined {
    const item = this.item.value;
    return item ? { id: item.id, version: item.version } : this.hand.value;
  }

  private turnTo(hand: Hand<T>, lasting = true, before = this.inHand()): void {
    batch(() => {
      if (lasting) this.hold(hand);
      else this.hand.value = hand;
      const led = this.value;
      if (before && led !== undefined) this.note({ led, back: () => this.hold(before) });
    });
  }

  private hold(hand: Hand<T> | undefined): void {
    this.hand.value = hand;
    this.remember(hand, this.storages);
  }

  // Where storage is blocked or full, only the place is lost. The shelf tells of lost work.
  private remember(hand: Hand<T> | undefined, storages: typeof this.storages): void {
    try {
      for (const storage of storages) window[storage].setItem(this.key, JSON.stringify(hand ?? null));
    } catch {}
  }

  private recall(): Hand<T> | undefined {
    try {
      const hand = JSON.parse(this.storages.map((storage) => window[storage].getItem(this.key)).find(Boolean) ?? "0");
      return hand?.start || hand?.id ? hand : undefined;
    } catch {
      return undefined;
    }
  }
}
