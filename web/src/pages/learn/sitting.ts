import { batch, signal } from "@preact/signals";
import type { Frame, Progress } from "../../api/learn.gen";
import type { Refusal } from "../../boards";
import { api, messageOf } from "../../lib/api";

/** How long the tutor waits before a move that there is something to say about, and before one that there is not. */
const tutorMillis = 1000;
const silentMillis = 200;

/** One way through a lesson. The server judges every move; this only paces what it answers. */
export class Sitting {
  readonly frame;
  /** The answer whose frames are being shown, or have been. */
  readonly progress;
  /** The tutor has moves to come. */
  readonly watching = signal(false);
  readonly pending = signal<string>();
  readonly refusal = signal<string>();
  /** The learner has asked for this move's hint, or has gone wrong. */
  readonly helped = signal(false);
  /** What the tutor did since the learner's last move. */
  readonly told = signal<string[]>([]);
  private readonly moves: string[] = [];
  private asking = false;
  private timer = 0;

  constructor(
    private readonly game: string,
    opening: Progress,
  ) {
    this.progress = signal(opening);
    this.frame = signal(opening.frames[0] as Frame);
    this.watching.value = opening.frames.length > 1;
  }

  /** Lets the tutor open the game, if it is theirs to open. */
  begin(): void {
    this.showFrom(1);
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  async play(move: string): Promise<Refusal | undefined> {
    if (this.asking || this.frame.value.result) return undefined;
    if (this.watching.value) return this.refuse("Wait a moment: {2} is playing.");
    this.asking = true;
    // Only the hinted move is sure to be taken, and so can be drawn as made.
    if (move === this.progress.value.hint) this.pending.value = move;
    const answer = await api<Progress>(`/games/${this.game}/lesson`, { body: { moves: [...this.moves, move] } }).catch(
      messageOf,
    );
    this.asking = false;
    return batch(() => {
      this.pending.value = undefined;
      if (typeof answer === "string") return this.refuse(answer);
      this.helped.value = Boolean(answer.refusal);
      if (answer.refusal) return this.refuse(answer.refusal);
      this.moves.push(move);
      this.refusal.value = undefined;
      this.told.value = [];
      this.progress.value = answer;
      this.frame.value = answer.frames[0] as Frame;
      this.showFrom(1);
      return undefined;
    });
  }

  /** The reason lies over the board. A board with a line of its own for refusals has room for only a few words. */
  private refuse(reason: string): Refusal {
    this.refusal.value = reason;
    return { code: "illegal", text: "Not counted. It cost you nothing." };
  }

  private showFrom(index: number): void {
    const frame = this.progress.value.frames[index];
    this.watching.value = frame !== undefined;
    if (!frame) return;
    const texts = frame.events.flatMap(({ text }) => text || []);
    const show = () => {
      this.frame.value = frame;
      this.refusal.value = undefined;
      this.told.value = [...this.told.value, ...texts];
      this.showFrom(index + 1);
    };
    this.timer = setTimeout(() => batch(show), texts.length > 0 ? tutorMillis : silentMillis);
  }
}
