import { signal } from "@preact/signals";
import type { Act, Dragged, FreeLine, FreeRule, FreeUpdate, ServerMessage } from "../../../api/wire.gen";
import { randomId } from "../../../lib/browser";
import { wordsOf } from "../../../lib/told";
import { toast } from "../../../ui";
import type { Session } from "../session";

export type FreeAction = Omit<Act, "id" | "step">;

const keptLines = 300;

/** What a free table has told this page, as signals, and the way to act at it. */
export class Feed {
  readonly update = signal<FreeUpdate>();
  readonly lines = signal<FreeLine[]>([]);
  readonly note = signal<FreeRule[]>([]);
  /** What others are carrying. */
  readonly drags = signal<Dragged[]>([]);
  private readonly unanswered = new Map<string, { act: Act; settle(done: boolean): void }>();

  constructor(readonly session: Session) {
    session.watch((message) => this.receive(message));
  }

  /**
   * Sends an action, again after every reconnection, and reports whether it was done. The player is told why not.
   * `answered` is called as the answer is taken in, so that both are drawn at once.
   */
  act(action: FreeAction, answered?: () => void): Promise<boolean> {
    const act = { ...action, id: randomId(), step: this.update.peek()?.step ?? 0 };
    return new Promise((resolve) => {
      const settle = (done: boolean) => {
        this.unanswered.delete(act.id);
        answered?.();
        resolve(done);
      };
      this.unanswered.set(act.id, { act, settle });
      this.session.send({ type: "act", ...act });
    });
  }

  private receive(message: ServerMessage): void {
    switch (message.type) {
      case "free":
        this.advance(message);
        break;
      case "dragged":
        this.letGo(message.seat);
        if (message.picks || message.count) this.drags.value = [...this.drags.value, message];
        break;
      case "ack":
        this.unanswered.get(message.id ?? "")?.settle(true);
        break;
      case "refused":
        if (message.request !== "act") break;
        toast(wordsOf(message), "error");
        this.unanswered.get(message.id ?? "")?.settle(false);
        break;
    }
  }

  private advance(update: FreeUpdate): void {
    this.update.value = update;
    this.lines.value = [...(update.whole ? [] : this.lines.value), ...update.lines].slice(-keptLines);
    this.note.value = update.note ?? this.note.value;
    for (const { seat } of update.lines) this.letGo(seat);
    this.unanswered.get(update.ack ?? "")?.settle(true);
    if (!update.whole) return;
    this.drags.value = [];
    for (const { act } of this.unanswered.values()) this.session.send({ type: "act", ...act });
  }

  private letGo(seat: number): void {
    this.drags.value = this.drags.value.filter((drag) => drag.seat !== seat);
  }
}
