import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Catalog, ClientMessage, GameInfo, Room, You } from "../../api/wire.gen";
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
  if (!table) throw new Error("This part must be drawn inside a table.");
  const { session, room, you } = table;
  return {
    ...table,
    names: room.seats.map(({ seat, name }) => name || `Seat ${seat}`),
    /** The seat that is called "you": none for a spectator, or on a screen that several share. */
    me: you.seats.length === 1 ? you.seats[0] : undefined,
    /** Someone who is not at this screen is at the table. */
    company: room.spectators > 0 || room.seats.some(({ seat, taken }) => taken && !you.seats.includes(seat)),
    /** Sends a request, or says that it could not. */
    send(message: ClientMessage): boolean {
      const sent = session.send(message);
      if (!sent) toast("You are not connected. Try again in a moment.", "error");
      return sent;
    },
  };
}
