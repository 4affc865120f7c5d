// The live table. The server keeps nothing of it: each request has the text and the deal, and gets the position.
import { batch, signal } from "@preact/signals";
import type { Deal, Look, Error as Mistake, Position, Seen } from "../../api/invent.gen";
import type { Refusal } from "../../boards";
import { api, messageOf } from "../../lib/api";
import { load, save } from "../../lib/storage";

/** Long enough to see a card land before the next. */
const botMillis = 700;

export interface Seating {
  deal: Deal;
  /** The author's seat, or 0 for all. */
  seat: number;
  bot: string;
}

const newSeed = () => Math.floor(Math.random() * 2 ** 32);
const seatOf = (move = "") => Number.parseInt(move, 10);

export class Sitting {
  readonly seating = signal<Seating>({ deal: { players: 3, seed: newSeed(), moves: [] }, seat: 1, bot: "easy" });
  readonly table = signal<Position>();
  /** Changes when the board must be drawn afresh, since the position does not follow from the last by a move. */
  readonly scene = signal(0);
  /** What keeps a text from running. The table goes on with the last that did. */
  readonly mistake = signal<{ text: string; error: Mistake }>();
  /** What stopped the game on the table. */
  readonly fault = signal<{ text: string; error: Mistake }>();
  readonly pending = signal<string>();
  readonly trouble = signal<string>();
  /** The text that the table plays. */
  readonly text = signal("");

  private latest = "";
  private queue: Promise<unknown> = Promise.resolve();
  private botTimer = 0;
  private readonly closed = new AbortController();

  /** `onFault` is for a fault that a move led to, and never one that typing did. */
  constructor(
    private readonly draft: string,
    private readonly onFault: (fault: Mistake) => void,
  ) {
    const kept = load<{ draft?: string; seating?: Seating }>("invent.table", {});
    if (kept.draft === draft && kept.seating?.deal?.moves) this.seating.value = kept.seating;
  }

  close(): void {
    clearTimeout(this.botTimer);
    this.closed.abort();
  }

  /** Plays the same deal under an edited text. Moves that it refuses are remembered until another is made. */
  follow(text = this.latest): void {
    this.latest = text;
    this.inTurn(async () => {
      if (text !== this.latest) return;
      const seen = await this.look(text, this.seating.value);
      const before = this.table.value;
      if (seen.table && before && JSON.stringify(seen.table.view) === JSON.stringify(before.view)) {
        seen.table = { ...seen.table, view: before.view, events: before.events };
      }
      batch(() => {
        this.mistake.value = seen.mistake && !seen.table ? { text, error: seen.mistake } : undefined;
        this.show(text, seen, seen.table?.view !== before?.view);
      });
    });
  }

  play(move: string): Promise<Refusal | undefined> {
    const table = this.table.value;
    if (!table || this.pending.value) return Promise.resolve(undefined);
    if (table.legal.includes(move)) this.pending.value = move;
    return this.inTurn(async (): Promise<Refusal | undefined> => {
      const seen = await this.move([`${table.seat} ${move}`]);
      return seen.table?.refusal ? { code: "illegal", text: seen.table.refusal } : undefined;
    }).finally(() => {
      this.pending.value = undefined;
    });
  }

  /** How many moves a step back leaves: it takes back the author's last, and the bots' since. */
  get stepBackTo(): number {
    const { seat } = this.seating.value;
    return this.table.value?.moves.findLastIndex((move) => !seat || seatOf(move) === seat) ?? -1;
  }

  stepBack(): void {
    this.change(({ deal }) => ({
      deal: { ...deal, moves: this.table.value?.moves.slice(0, Math.max(this.stepBackTo, 0)) ?? [] },
    }));
  }

  dealAgain(changes: Partial<Deal> = {}): void {
    this.change(({ deal }) => ({ deal: { ...deal, ...changes, seed: newSeed(), shuffles: undefined, moves: [] } }));
  }

  change(changes: (seating: Seating) => Partial<Seating>): void {
    this.inTurn(async () => {
      const seating = { ...this.seating.value, ...changes(this.seating.value) };
      const seen = await this.look(this.text.value, seating);
      batch(() => {
        this.keep(seating);
        // These players or options may be the ones for which the text has a mistake.
        this.mistake.value =
          seen.mistake && !seen.table ? { text: this.text.value, error: seen.mistake } : this.mistake.value;
        this.show(this.text.value, seen, true);
      });
      if (seen.table && this.mistake.value) this.follow();
    });
  }

  /** Plays on from the table as it stands: some moves, or else a bot's. */
  private async move(moves: string[], bot?: string): Promise<Seen> {
    const seating = this.seating.value;
    const played = this.table.value?.moves ?? [];
    const seen = await this.look(
      this.text.value,
      { ...seating, deal: { ...seating.deal, moves: [...played, ...moves] } },
      bot,
    );
    if (!seen.table || seen.table.refusal) return seen;
    const deal = { ...seating.deal, moves: seen.table.moves };
    batch(() => {
      this.pending.value = undefined;
      this.keep({ ...seating, deal });
      this.show(this.text.value, seen, false);
    });
    if (seen.mistake) this.onFault(seen.mistake);
    return seen;
  }

  private keep(seating: Seating): void {
    this.seating.value = seating;
    save("invent.table", { draft: this.draft, seating });
  }

  private look(text: string, { deal, seat }: Seating, bot?: string): Promise<Seen> {
    const body: Look = { text, deal, seat, bot };
    return api<Seen>("/invent/table", { body, signal: this.closed.signal });
  }

  private show(text: string, { table, mistake }: Seen, afresh: boolean): void {
    if (!table) return;
    this.text.value = text;
    this.table.value = table;
    this.fault.value = mistake && { text, error: mistake };
    if (afresh) this.scene.value++;
  }

  /** One request at a time, so that each starts from the answer to the last. */
  private inTurn<T>(task: () => Promise<T>): Promise<T | undefined> {
    const done = this.queue.then(async () => {
      clearTimeout(this.botTimer);
      try {
        const outcome = await task();
        this.trouble.value = undefined;
        if (this.botIsDue()) this.botTimer = setTimeout(() => this.playBot(), botMillis);
        return outcome;
      } catch (error) {
        this.trouble.value = messageOf(error);
        return undefined;
      }
    });
    this.queue = done;
    return done;
  }

  private botIsDue(): boolean {
    const table = this.table.value;
    return this.seating.value.seat !== 0 && table !== undefined && table.due.some((seat) => seat !== table.seat);
  }

  private playBot(): void {
    this.inTurn(async () => {
      const [bots = [], { bot }] = [this.table.value?.game.bots, this.seating.value];
      if (this.botIsDue()) await this.move([], bots.includes(bot) ? bot : bots[0]);
    });
  }
}
