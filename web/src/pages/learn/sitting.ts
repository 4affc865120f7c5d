import { batch, signal } from "@preact/signals";
import type { Frame, Progress } from "../../api/learn.gen";
import type { Event } from "../../api/wire.gen";
import type { Refusal } from "../../boards";
import { api, messageOf } from "../../lib/api";
import { t } from "../../lib/language";
import type { Told } from "../../lib/told";

/** How long the tutor waits before a move that there is something to say about, and before one that there is not. */
const tutorMillis = 1000;
const silentMillis = 200;
/** The tutor calls sooner than anyone could, so that no right call is beaten by a slower one, and then gives time to see why. */
const callMillis = 100;
const afterCallMillis = 2500;
/** After this long without an answer, the learner is told so and may try again. */
const patienceMillis = 5000;

/** The tutor's name, as a mark. */
const tutor = "{2}";

function hasCall({ events }: Frame): boolean {
  return events.some(({ kind }) => kind === "call");
}

/** The learner's moves are kept with the page's place in the history, so that a reload or Back finds them. */
function keep(moves: string[]): void {
  history.replaceState({ lesson: moves }, "");
}

export function keptMoves(): string[] | undefined {
  return history.state?.lesson;
}

function ask(game: string, moves: string[]): Promise<Progress> {
  return api<Progress>(`/games/${game}/lesson`, { body: { moves } });
}

/** One way through a lesson. The server judges every move; this only paces what it answers. */
export class Sitting {
  readonly frame;
  /** The answer whose frames are being shown, or have been. */
  readonly progress;
  /** The tutor has moves to come. */
  readonly watching = signal(false);
  readonly pending = signal<string>();
  readonly refusal = signal<string | Told>();
  /** The learner has asked for this move's hint, or has gone wrong. */
  readonly helped = signal(false);
  /** What the tutor did since the learner's last move. */
  readonly told = signal<Event[]>([]);
  /** The request whose answer counts. Once it is overdue, another may take its place. */
  private asking?: { overdue: boolean };
  private timer = 0;

  constructor(
    private readonly game: string,
    opening: Progress,
    private moves: string[] = [],
  ) {
    this.progress = signal(opening);
    this.frame = signal(opening.frames[0] as Frame);
    this.watching.value = opening.frames.length > 1;
  }

  /** Goes on after `moves`, and after the tutor's answer to them. */
  static async resume(game: string, opening: Progress, moves: string[]): Promise<Sitting> {
    if (moves.length === 0) return new Sitting(game, opening);
    const progress = await ask(game, moves);
    if (progress.refusal) throw new Error(t("This lesson has changed, so it starts again."));
    return new Sitting(game, { ...progress, frames: progress.frames.slice(-1) }, moves);
  }

  /** Lets the tutor open the game, if it is theirs to open. */
  begin(): void {
    keep(this.moves);
    this.showFrom(1);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.asking = undefined;
  }

  async play(move: string): Promise<Refusal | undefined> {
    if ((this.asking && !this.asking.overdue) || this.frame.value.result) return undefined;
    if (this.watching.value) {
      const beaten = hasCall(this.frame.value) && this.frame.value !== this.progress.value.frames[0];
      return this.refuse(
        beaten
          ? t("Too late: {name} has called this card.", { name: tutor })
          : t("Wait a moment: {name} is playing.", { name: tutor }),
      );
    }
    const asking = { overdue: false };
    this.asking = asking;
    // Only the hinted move is sure to be taken, and so can be drawn as made.
    if (move === this.progress.value.hint) this.pending.value = move;
    const moves = [...this.moves, move];
    const answered = ask(this.game, moves).catch(messageOf);
    return new Promise((settle) => {
      const timer = setTimeout(() => {
        asking.overdue = true;
        this.pending.value = undefined;
        settle(this.refuse(t("The server is not answering. Wait, or try that move again.")));
      }, patienceMillis);
      answered.then((answer) => {
        clearTimeout(timer);
        settle(this.asking === asking ? this.take(moves, answer) : undefined);
      });
    });
  }

  private take(moves: string[], answer: Progress | string): Refusal | undefined {
    this.asking = undefined;
    return batch(() => {
      this.pending.value = undefined;
      if (typeof answer === "string") return this.refuse(answer);
      this.helped.value = Boolean(answer.refusal);
      if (answer.refusal) return this.refuse({ key: answer.key, args: answer.args, text: answer.refusal });
      this.moves = moves;
      keep(moves);
      this.refusal.value = undefined;
      this.told.value = [];
      this.progress.value = answer;
      this.frame.value = answer.frames[0] as Frame;
      this.showFrom(1);
      return undefined;
    });
  }

  /** The reason lies over the board. A board with a line of its own for refusals has room for only a few words. */
  private refuse(reason: string | Told): Refusal {
    this.refusal.value = reason;
    return { code: "illegal", text: t("Not counted. It cost you nothing.") };
  }

  private showFrom(index: number): void {
    const frame = this.progress.value.frames[index];
    this.watching.value = frame !== undefined;
    if (!frame) return;
    const texts = frame.events.filter(({ text }) => text);
    const show = () => {
      this.frame.value = frame;
      this.refusal.value = undefined;
      this.told.value = [...this.told.value, ...texts];
      this.showFrom(index + 1);
    };
    const usual = texts.length > 0 ? tutorMillis : silentMillis;
    const pause = index > 1 && hasCall(this.frame.value) ? afterCallMillis : usual;
    this.timer = setTimeout(() => batch(show), hasCall(frame) ? callMillis : pause);
  }
}
