import type { Event, Sight } from "../../api/wire.gen";

const mostEvents = 300;

/** What each seat at this screen has been told of the game, also while its hand was not on show. */
export class Past {
  private readonly events = new Map<number, Event[]>();
  private readonly unread = new Map<number, Event[]>();

  clear(): void {
    this.events.clear();
    this.unread.clear();
  }

  add(sights: Sight[]): void {
    const logged = new Set(sights[0]?.events.map(({ text }) => text));
    for (const { seat, events } of sights) {
      this.events.set(seat, [...this.of(seat), ...events].slice(-mostEvents));
      const secret = events.filter(({ kind, text }) => kind === "say" && !logged.has(text));
      this.unread.set(seat, [...(this.unread.get(seat) ?? []), ...secret].slice(-mostEvents));
    }
  }

  /** The array is the same one until something else happens. */
  of(seat: number): Event[] {
    return this.events.get(seat) ?? [];
  }

  /** Gives out, once, what the game has said to this seat alone. A shared screen's log leaves that out. */
  takeUnread(seat: number): Event[] {
    const unread = this.unread.get(seat) ?? [];
    this.unread.delete(seat);
    return unread;
  }
}
