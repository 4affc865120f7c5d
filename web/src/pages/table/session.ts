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
import { ApiError, api } from "../../lib/api";
import { randomId } from "../../lib/browser";
import { rememberTable, token } from "../../lib/identity";
import { Link } from "./link";

/** A line of the log. */
interface Line {
  id: number;
  text: string;
  seat?: number;
}

/** An update, with the moment of its arrival on the scale of `performance.now()`. */
export type Arrival = Update & { at: number };

interface Unanswered {
  move: Move;
  legal: boolean;
  settle(refusal?: Refusal): void;
}

const maxLines = 400;
const maxChat = 200;

/** All that this page knows of one table, as signals, and the way to speak to it. */
export class Session {
  readonly connected = signal(false);
  /** Why the table will have no more of us. */
  readonly farewell = signal<Pick<Bye, "code" | "text">>();
  readonly room = signal<Room>();
  readonly you = signal<You>({ seats: [], host: false });
  readonly update = signal<Arrival>();
  readonly log = signal<Line[]>([]);
  readonly chat = signal<Said[]>([]);
  readonly unanswered = signal<Unanswered[]>([]);
  readonly hint = signal<Hinted>();
  /** A hint has been asked for, and has yet to come. */
  readonly hinting = signal(false);
  readonly offered = signal<Offered>();
  /** When the turn clock runs out, on the scale of `performance.now()`. */
  readonly deadline = signal<number>();
  /** The step whose card takes no more calls. */
  readonly closedStep = signal<number>();

  private readonly link: Link;
  private readonly watchers = new Set<(message: ServerMessage) => void>();
  private lines = 0;

  /** With `claim`, the key of a seat that another device has offered. */
  constructor(
    readonly id: string,
    private claim?: string,
  ) {
    this.link = new Link(id, {
      opened: () => this.link.send({ type: "hello", token: token.value || undefined }),
      received: (message) =>
        batch(() => {
          this.receive(message);
          for (const watcher of this.watchers) watcher(message);
        }),
      lost: () => {
        this.connected.value = false;
        this.checkExists();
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

  private welcome({ token: issued, room, you, chat, update }: Welcome): void {
    if (issued) token.value = issued;
    this.connected.value = true;
    this.seat(room, you);
    this.chat.value = chat;
    this.hinting.value = false;
    this.closedStep.value = undefined;
    this.log.value = update ? this.linesOf(update) : [];
    // Its events are history: the board must not act them out.
    const sights = update?.sights.map((sight) => ({ ...sight, events: [] })) ?? [];
    this.update.value = update && { ...update, sights, at: performance.now() };
    if (this.claim) this.send({ type: "claim", key: this.claim });
    this.claim = undefined;
    for (const { move } of this.unanswered.value) this.send({ type: "move", ...move });
  }

  private seat(room: Room, you: You): void {
    this.room.value = room;
    this.you.value = you;
    this.setClock(room.clock);
    if (you.seats.length > 0 || you.host) rememberTable(room.id);
  }

  private advance(update: Update): void {
    const before = this.update.value;
    const sameGame = before?.game === update.game;
    if (!sameGame || before.step !== update.step) this.closedStep.value = undefined;
    this.log.value = [...(sameGame ? this.log.value : []), ...this.linesOf(update)].slice(-maxLines);
    this.update.value = { ...update, at: performance.now() };
    this.hinting.value = false;
    this.setClock(update.clock);
    this.answer(update.ack);
  }

  private setClock(millis?: number): void {
    this.deadline.value = millis ? performance.now() + millis : undefined;
  }

  private linesOf(update: Update): Line[] {
    const events = update.sights[0]?.events ?? [];
    return events.flatMap(({ text, seat }) => (text ? [{ id: ++this.lines, text, seat }] : []));
  }

  private answer(id?: string, refusal?: Refusal): void {
    const answered = this.unanswered.value.find(({ move }) => move.id === id);
    if (!answered) return;
    this.unanswered.value = this.unanswered.value.filter((other) => other !== answered);
    answered.settle(refusal);
  }

  // A socket that fails to open does not say why, but a plain request does.
  private checkExists(): void {
    api(`/tables/${encodeURIComponent(this.id)}`).catch((error) => {
      if (!(error instanceof ApiError)) return;
      if (error.status === 404 && error.body) this.end({ code: "not-found", text: error.message });
      if (error.status === 429 && !this.room.peek()) this.end({ code: "limit", text: error.message });
    });
  }

  private end(farewell: Pick<Bye, "code" | "text">): void {
    this.farewell.value = farewell;
    this.link.close();
  }
}
