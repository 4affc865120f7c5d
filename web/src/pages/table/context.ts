import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Catalog, ClientMessage, GameInfo, Room, You } from "../../api/wire.gen";
import { t } from "../../lib/language";
import { toast } from "../../ui";
import type { Session } from "./session";

/** A table that has welcomed us. */
export interface Table {
  session: Session;
  room: Room;
  you: You;
  game: GameInfo;
  catalog: Catalog;
}

export const TableContext = createContext<Table | undefined>(undefined);

export function useTable() {
  const table = useContext(TableContext);
  // Not translated: it is for programmers.
  if (!table) throw new Error("This part must be drawn inside a table.");
  const { session, room, you } = table;
  function online(): boolean {
    if (!session.connected.peek()) toast(t("You are not connected. Try again in a moment."), "error");
    return session.connected.peek();
  }
  // On a screen that several have shared, whoever is left is not the only one looking.
  const shared = you.seats.length > 1 || (session.update.value?.sights.length ?? 0) > 1;
  return {
    ...table,
    names: room.seats.map(({ seat, name, standInName }) => name || standInName || t("Seat {seat}", { seat })),
    /** The seat that is called "you": none for a spectator, or on a screen that several share. */
    me: shared ? undefined : you.seats[0],
    /** Someone who is not at this screen is at the table. */
    company: room.spectators > 0 || room.seats.some(({ seat, taken }) => taken && !you.seats.includes(seat)),
    /** Sends a request, or says that it could not. */
    send: (message: ClientMessage): boolean => online() && session.send(message),
    /** As `send`, for a request that changes the room. A button that returns the promise waits for the answer. */
    ask: async (message: ClientMessage): Promise<boolean> => online() && session.ask(message),
  };
}
