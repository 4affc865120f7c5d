import { batch, signal } from "@preact/signals";
import type {
  Bye,
  ClientMessage,
  Hinted,
  Move,
  Offered,
  Room,
  Said,
  ServerMessage,
  Update,
  Welcome,
  You,
} from "../../api/wire.gen";
import type { Refusal } from "../../boards";
import { ApiError, request } from "../../lib/api";
import { randomId } from "../../lib/browser";
import { identified, takeToken, token } from "../../lib/identity";
import type { Told } from "../../lib/told";
import { Link } from "./link";
import { MoveLog } from "./log";
import { Past } from "./past";

/** An update, with the moment of its arrival on the scale of `performance.now()`. */
export type Arrival = Update & { at: number };

interface Unanswered {
  move: Move;
  legal: boolean;
  settle(refusal?: Refusal): void;
}

const maxChat = 200;
/** No answer, or a proxy's or a stopping server's. */
const awayStatuses = [0, 502, 503, 504];

/** The seats that are due to move. */
export function dueSeats(update?: Update): number[] {
  return update?.due?.map(({ seat }) => seat) ?? (update?.turn ? [update.turn] : []);
}

/** All that this page knows of one table, as signals, and the way to speak to it. */
export class Session {
  readonly connected = signal(false);
  /** Why the table will have no more of us. */
  readonly farewell = signal<Pick<Bye, "code"> & Told>();
  readonly room = signal<Room>();
  readonly you = signal<You>({ seats: [], host: false });
  readonly update = signal<Arrival>();
  readonly log = new MoveLog();
  readonly past = new Past();
  readonly chat = signal<Said[]>([]);
  readonly unanswered = signal<Unanswered[]>([]);
  readonly hint = signal<Hinted>();
  /** A hint has been asked for, and has yet to come. */
  readonly hinting = signal(false);
  readonly offered = signal<Offered>();
  /** When each seat's turn clock runs out, on the scale of `performance.now()`. */
  readonly deadlines = signal<Record<number, number | undefined>>({});
  /** When the next game is dealt although not everyone is ready, on that scale. */
  readonly dealAt = signal<number>();
  /** The step whose card takes no more calls. */
  readonly closedStep = signal<number>();

  private readonly link: Link;
  private readonly watchers = new Set<(message: ServerMessage) => void>();

  /** With `claim`, the key of a seat that another device has offered. */
  constructor(
    readonly code: string,
    private claim?: string,
  ) {
    this.link = new Link(code, {
      prepare: async (again) => {
        await identified();
        if (again) await this.askAfter();
      },
      opened: () =>
        this.link.send({ type: "hello", token: token.value || undefined, away: document.hidden || undefined }),
      received: (message) =>
        batch(() => {
          this.receive(message);
          for (const watcher of this.watchers) watcher(message);
        }),
      lost: () => {
        this.connected.value = false;
      },
    });
  }

  close(): void {
    this.link.close();
  }

  /** Calls `watcher` after each message has been taken in. Returns a way to stop. */
  watch(watcher: (message: ServerMessage) => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** Reports whether the message left. */
  send(message: ClientMessage): boolean {
    return this.connected.peek() && this.link.send(message);
  }

  /** Sends a request that changes the room, and reports whether it did: false if it was refused or the link was lost. */
  ask(message: ClientMessage): Promise<boolean> {
    if (!this.send(message)) return Promise.resolve(false);
    return new Promise((resolve) => {
      const settle = (done: boolean) => {
        for (const stop of stops) stop();
        resolve(done);
      };
      const stops = [
        this.connected.subscribe((connected) => connected || settle(false)),
        this.watch((answer) => {
          if (answer.type === "room" || answer.type === "welcome") settle(true);
          if (answer.type === "refused" && answer.request === message.type) settle(false);
        }),
      ];
    });
  }

  /** Sends a move, again after every reconnection, until it is answered. */
  move(unnamed: Omit<Move, "id">, legal: boolean): Promise<Refusal | undefined> {
    const move = { ...unnamed, id: randomId() };
    return new Promise((settle) => {
      this.unanswered.value = [...this.unanswered.value, { move, legal, settle }];
      this.send({ type: "move", ...move });
    });
  }

  private receive(message: ServerMessage): void {
    switch (message.type) {
      case "ping":
        this.link.send({ type: "pong", n: message.n });
        break;
      case "closing":
        this.closedStep.value = message.reopened ? undefined : message.step;
        if (!message.reopened) this.link.send({ type: "closed", step: message.step });
        break;
      case "welcome":
        this.welcome(message);
        break;
      case "room":
        this.seat(message.room, message.you);
        break;
      case "update":
        this.advance(message);
        break;
      case "handover":
        this.log.handOver(message);
        break;
      case "ack":
        this.answer(message.id);
        break;
      case "refused":
        if (message.request === "hint") this.hinting.value = false;
        this.answer(message.id, message);
        break;
      case "said":
        this.chat.value = [...this.chat.value, message].slice(-maxChat);
        break;
      case "hinted":
        this.hint.value = message;
        this.hinting.value = false;
        break;
      case "offered":
        this.offered.value = message;
        break;
      case "bye":
        if (!message.retry) this.end(message);
        break;
    }
  }

  private welcome(welcome: Welcome): void {
    const { room, you, chat, update } = welcome;
    takeToken(welcome.token);
    this.connected.value = true;
    this.chat.value = chat;
    this.hinting.value = false;
    this.closedStep.value = undefined;
    this.log.recall(welcome);
    this.past.clear();
    this.past.add(update?.sights ?? []);
    // Its events are history: the board must not act them out.
    const sights = update?.sights.map((sight) => ({ ...sight, events: [] })) ?? [];
    this.update.value = update && { ...update, sights, at: performance.now() };
    this.seat(room, you);
    if (this.claim) this.send({ type: "claim", key: this.claim });
    this.claim = undefined;
    for (const { move } of this.unanswered.value) this.send({ type: "move", ...move });
  }

  private seat(room: Room, you: You): void {
    this.room.value = room;
    this.you.value = you;
    this.setClocks(room);
    this.dealAt.value = room.dealIn ? performance.now() + room.dealIn : undefined;
  }

  private advance(update: Update): void {
    const before = this.update.value;
    const sameGame = before?.game === update.game;
    if (!sameGame || before.step !== update.step) this.closedStep.value = undefined;
    if (!sameGame) {
      this.log.deal(this.room.value?.seats ?? []);
      this.past.clear();
    }
    this.log.add(update);
    this.past.add(update.sights);
    this.update.value = { ...update, at: performance.now() };
    this.hinting.value = false;
    this.setClocks(update);
    this.answer(update.ack);
  }

  private setClocks({ clock, due }: Pick<Update, "clock" | "due">): void {
    const clocks = due ?? [{ seat: this.update.value?.turn ?? 0, clock }];
    this.deadlines.value = Object.fromEntries(
      clocks.map(({ seat, clock }) => [seat, clock ? performance.now() + clock : undefined]),
    );
  }

  private answer(id?: string, refusal?: Refusal): void {
    const answered = this.unanswered.value.find(({ move }) => move.id === id);
    if (!answered) return;
    this.unanswered.value = this.unanswered.value.filter((other) => other !== answered);
    answered.settle(refusal);
  }

  /** Rejects while the server is away. A socket that fails to open does not say why, but a plain request does. */
  private async askAfter(): Promise<void> {
    await request(`/tables/${encodeURIComponent(this.code)}`).catch((error) => {
      if (!(error instanceof ApiError) || awayStatuses.includes(error.status)) throw error;
      if (error.status === 404 && error.body) this.end({ code: "not-found", text: error.message });
      if (error.status === 429 && !this.room.peek()) this.end({ code: "limit", text: error.message });
    });
  }

  private end(farewell: Pick<Bye, "code"> & Told): void {
    this.farewell.value = farewell;
    this.link.close();
  }
}
