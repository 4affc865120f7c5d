import { signal } from "@preact/signals";
import type { Cause, Event, Handover, Player, Seat, Update, Welcome } from "../../api/wire.gen";
import { t } from "../../lib/language";
import { levelWord } from "../../lib/levels";
import type { Told } from "../../lib/told";

/** A line of the log. It calls people by the names that they had when it happened. */
export interface Line {
  id: number;
  text: string | Told;
  names: string[];
  seat?: number;
  /** Which of them to call "you". */
  you?: number;
}

const maxLines = 400;

/** The log of the game on the table, which credits each move to whoever made it. */
export class MoveLog {
  readonly lines = signal<Line[]>([]);
  /** The lines that the latest message added. */
  latest: Line[] = [];
  /** What has happened in a slow game since its player last looked, until their next move. */
  readonly missed = signal<{ games?: number; lines: Line[] }>();

  private players: Player[] = [];
  private count = 0;

  /** Starts again from all that a welcome tells. */
  recall({ update, handovers = [], players = [], missed }: Welcome): void {
    this.players = [...players];
    for (const { seat, from } of [...handovers].reverse()) this.players[seat - 1] = from;
    const { events = [], seat = 0 } = update?.sights[0] ?? {};
    const lines: Line[] = [];
    let told = 0;
    for (const handover of handovers) {
      const { after = 0 } = handover;
      // What the seat's earlier holders did was not done by "you".
      const mine = !handovers.some(
        (later) => later.seat === seat && later.why === "sat" && (later.after ?? 0) >= after,
      );
      lines.push(...this.linesOf(events.slice(told, after), mine ? seat : 0), this.lineOf(handover));
      told = after;
    }
    lines.push(...this.linesOf(events.slice(told), seat));
    this.lines.value = lines.slice(-maxLines);
    this.latest = [];
    if (!missed) return;
    const known = events.length - (missed.events ?? 0);
    const seen =
      events.slice(0, known).filter(({ text }) => text).length +
      handovers.filter(({ after = 0 }) => after < known).length;
    const news = lines.slice(seen);
    if (missed.games || news.length > 0) this.missed.value = { games: missed.games, lines: news };
  }

  /** Starts a new game. Its stand-ins for people are told after the deal. */
  deal(seats: Seat[]): void {
    this.players = seats.map(({ name, standInName }) => (name ? { name } : { standIn: standInName }));
    this.lines.value = [];
  }

  add({ sights: [sight], ack }: Update): void {
    if (ack) this.missed.value = undefined;
    this.append(this.linesOf(sight?.events ?? [], sight?.seat ?? 0));
  }

  handOver(handover: Handover): void {
    this.append([this.lineOf(handover)]);
  }

  private append(lines: Line[]): void {
    this.latest = lines;
    this.lines.value = [...this.lines.value, ...lines].slice(-maxLines);
  }

  private linesOf(events: Event[], viewer: number): Line[] {
    const names = this.players.map(({ name, standIn }) => standIn ?? name ?? "");
    const you = viewer && !this.players[viewer - 1]?.standIn ? viewer : undefined;
    return events.flatMap((event) =>
      event.text ? [{ id: ++this.count, text: event, seat: event.seat, names, you }] : [],
    );
  }

  private lineOf(handover: Handover): Line {
    const { seat, from, to } = handover;
    this.players[seat - 1] = to;
    const names = [from.name ?? from.standIn, to.name, to.standIn].map((name) => name ?? "");
    return { id: ++this.count, text: wordsOf(handover), names };
  }
}

/** In its marks, {1} had the seat, {2} has it, and {3} stands in. */
function wordsOf({ why, to }: Handover): string {
  const [before, name, bot] = ["{1}", "{2}", "{3}"];
  if (why === "sat" && to.bot && !to.standIn) {
    return t("{name} plays the seat, at the {level} level.", { name, level: levelWord(to.bot) });
  }
  const causes: Record<Cause, string> = {
    sat: t("{name} took over from {before}.", { name, before }),
    renamed: t("{before} took the name {name}.", { name, before }),
    moved: t("{name} moved to another device.", { name }),
    left: t("{name} left. {bot}, a bot, plays the seat.", { name: before, bot }),
    removed: t("The host removed {name}. {bot}, a bot, plays the seat.", { name: before, bot }),
    away: t("{bot}, a bot, stands in for {name}.", { name, bot }),
    asked: t("{name} asked {bot}, a bot, to stand in.", { name, bot }),
    clock: t("{name} ran out of time. {bot}, a bot, plays the turn.", { name, bot }),
    back: t("{name} has the seat back.", { name }),
  };
  return causes[why];
}
