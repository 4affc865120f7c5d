import type { ClientMessage, ServerMessage } from "../../api/wire.gen";
import { apiRoot } from "../../lib/api";

interface Listener {
  /** Comes before every opening of the socket, and rejects while the server is away. `again` is false the first time. */
  prepare(again: boolean): Promise<void>;
  opened(): void;
  received(message: ServerMessage): void;
  lost(): void;
}

const firstRetryMillis = 250;
/** A server that restarts is back within the first tries; one that is down is asked less often. */
const longestRetryMillis = (failures: number) => (failures < 15 ? 1500 : 6000);
const connectMillis = 12_000;
/** After this much silence the server is probed. */
const quietMillis = 3000;
/** A link that owes an answer for this long is taken for dead. */
const answerMillis = 3500;

/** A socket to one table that notices when it has died, and mends itself until it is closed. */
export class Link {
  private socket?: WebSocket;
  private timer = 0;
  private awaiting = false;
  private failures = 0;
  /** Counts the tries, so that one which was given up cannot open a socket later. */
  private tries = 0;
  private readonly listeners = new AbortController();

  constructor(
    private readonly code: string,
    private readonly listener: Listener,
  ) {
    const options = { signal: this.listeners.signal };
    addEventListener("online", () => this.wake(), options);
    addEventListener("offline", () => this.wake(), options);
    document.addEventListener("visibilitychange", () => this.look(), options);
    this.connect();
  }

  /** Reports whether the message left. */
  send(message: ClientMessage): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    return true;
  }

  close(): void {
    this.listeners.abort();
    this.drop();
  }

  /** Firefox puts a socket off for up to a minute after each that failed, so none is tried until the server answers. */
  private connect(): void {
    const attempt = ++this.tries;
    this.after(connectMillis, () => this.retry());
    this.listener.prepare(attempt > 1).then(
      () => attempt === this.tries && this.open(),
      () => attempt === this.tries && this.retry(),
    );
  }

  private open(): void {
    const origin = location.origin.replace(/^http/, "ws");
    const socket = new WebSocket(`${origin}${apiRoot}/tables/${encodeURIComponent(this.code)}/socket`);
    this.socket = socket;
    socket.onopen = () => this.listener.opened();
    socket.onclose = () => this.retry();
    socket.onmessage = ({ data }) => {
      const message: ServerMessage = JSON.parse(data);
      if (message.type === "welcome") this.failures = 0;
      this.after(quietMillis, () => this.probe());
      this.listener.received(message);
    };
    this.after(connectMillis, () => this.retry());
  }

  private probe(): void {
    if (this.awaiting || !this.send({ type: "probe" })) return;
    this.after(answerMillis, () => this.retry());
    this.awaiting = true;
  }

  /** The table notifies only a player who is not looking. */
  private look(): void {
    this.send({ type: "look", away: document.hidden });
    if (!document.hidden) this.wake();
  }

  /** A phone that wakes or changes network may hold a socket that is long dead. */
  private wake(): void {
    if (this.socket) this.probe();
    else this.connect();
  }

  private retry(): void {
    this.drop();
    const wait = Math.min(longestRetryMillis(this.failures), firstRetryMillis * 2 ** this.failures++);
    // Spread out, so that a restarted server is not met by everyone at once.
    this.after(wait * (0.5 + Math.random() / 2), () => this.connect());
    this.listener.lost();
  }

  private drop(): void {
    clearTimeout(this.timer);
    this.tries++;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
  }

  private after(millis: number, action: () => void): void {
    clearTimeout(this.timer);
    this.awaiting = false;
    this.timer = setTimeout(action, millis);
  }
}
