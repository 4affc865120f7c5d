import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../api/wire.gen";
import { maxNameLength, playerName } from "../../lib/identity";
import { Button, Field, Form, Notice, toast } from "../../ui";
import { type Table, useTable } from "./context";

export function isFree(seat: Seat): boolean {
  return !seat.taken && !seat.bot;
}

/** The free seats that this device may take. */
export function openSeats({ room, you }: Pick<Table, "room" | "you">): Seat[] {
  return room.seats.filter((seat) => isFree(seat) && (room.phase !== "playing" || you.open?.includes(seat.seat)));
}

/** A free seat, as someone who comes back to it would know it. */
export function seatWords({ seat, was }: Seat, teams?: number): string {
  const team = teams && teams > 1 ? `, in team ${teamOf(seat, teams)}` : "";
  return `${was ? `${was}’s seat` : `seat ${seat}`}${team}`;
}

export function teamOf(seat: number, teams: number): number {
  return ((seat - 1) % teams) + 1;
}

/** Why this device has no seat, if it had one. */
export function lostWords({ lost }: Table["you"]): string | undefined {
  if (lost === "moved") return "Your seat has moved to another device.";
  return lost && "The host has removed you from your seat.";
}

/** Takes a seat. Where it matters which, the seat is named, and of several none is chosen for you. */
export function SitForm({ another }: { another?: boolean }) {
  const { room, you, ask } = useTable();
  const [chosen, setChosen] = useState<number>();
  const seats = openSeats({ room, you });
  const matters = room.phase !== "lobby" || (room.teams ?? 0) > 1;
  const named = seats.length === 1 ? seats[0] : seats.find(({ seat }) => seat === chosen);
  if (you.asked) return <Notice>The host has been asked. You will be seated as soon as they say yes.</Notice>;

  function sit(name: string) {
    const here = (seat: Seat) => you.seats.includes(seat.seat) && seat.name.toLowerCase() === name.toLowerCase();
    if (room.seats.some(here)) return toast("That name is taken on this device. Choose another.", "error");
    if (!another) playerName.value = name;
    return ask({ type: "sit", seat: matters ? named?.seat : undefined, name, ask: you.mustAsk });
  }
  return (
    <NameForm
      initial={another ? "" : playerName.value}
      label={another ? "Their name" : undefined}
      action={another ? "Seat them" : you.mustAsk ? "Ask the host" : "Sit down"}
      onSubmit={sit}
    >
      {matters && named && seats.length === 1 && (
        <p>
          This takes <bdi>{seatWords(named, room.teams)}</bdi>
          {room.phase === "playing" && ", and its cards"}.
        </p>
      )}
      {matters && seats.length > 1 && (
        <Field label="Which seat?" help={room.phase === "playing" ? "You cannot change until the game is over." : ""}>
          <select required value={named?.seat ?? ""} onChange={(event) => setChosen(Number(event.currentTarget.value))}>
            <option value="">Choose…</option>
            {seats.map((seat) => (
              <option key={seat.seat} value={seat.seat}>
                {seatWords(seat, room.teams).replace(/^seat/, "Seat")}
              </option>
            ))}
          </select>
        </Field>
      )}
    </NameForm>
  );
}

interface NameFormProps {
  initial: string;
  action: string;
  label?: string;
  onSubmit(name: string): unknown;
  children?: ComponentChildren;
}

export function NameForm({ initial, action, label = "Your name", onSubmit, children }: NameFormProps) {
  const { you } = useTable();
  const [name, setName] = useState(initial);
  return (
    <Form class="stack" onSubmit={() => onSubmit(name.trim())}>
      {children}
      <div class="name-form">
        <Field label={label}>
          <input
            required
            dir="auto"
            autocomplete="nickname"
            maxLength={maxNameLength}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </Field>
        <Button type="submit" kind={you.seats.length > 0 ? "plain" : "primary"}>
          {action}
        </Button>
      </div>
    </Form>
  );
}

/** All that someone without a seat sees of a game at a table with no spectators. */
export function Door() {
  const { room, you } = useTable();
  return (
    <section class="door paper stack" aria-labelledby="door-title">
      <h2 id="door-title">This table has no spectators</h2>
      {you.lost && <p role="status">{lostWords(you)}</p>}
      {openSeats({ room, you }).length > 0 ? <SitForm /> : <p>There is no seat that you can take just now.</p>}
    </section>
  );
}
