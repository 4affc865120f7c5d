import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Room, Seat } from "../../api/wire.gen";
import { maxNameLength, playerName } from "../../lib/identity";
import { rich, t } from "../../lib/language";
import { playAs } from "../../lib/player";
import { Button, Field, Form, Notice, toast } from "../../ui";
import { type Table, useTable } from "./context";

export function isFree(seat: Seat): boolean {
  return !seat.taken && !seat.bot;
}

/** The free seats that this device may take. */
export function openSeats({ room, you }: Pick<Table, "room" | "you">): Seat[] {
  const open = ({ seat, reserved }: Seat) =>
    room.phase === "playing" ? you.open?.includes(seat) : !reserved || reserved.declined || seat === you.reserved;
  return room.seats.filter((seat) => isFree(seat) && open(seat));
}

/** A free seat, as someone who comes back to it would know it. */
function seatWords({ seat, was }: Seat, teams = 0): string {
  if (teams <= 1) return was ? t("{owner}’s seat", { owner: was }) : t("Seat {seat}", { seat });
  const team = teamOf(seat, teams);
  return was
    ? t("{owner}’s seat, in team {team}", { owner: was, team })
    : t("Seat {seat}, in team {team}", { seat, team });
}

function takingWords({ seat, was }: Seat, { teams = 0, phase }: Room) {
  const team = teams > 1 ? teamOf(seat, teams) : 0;
  const cards = phase === "playing" ? "yes" : "no";
  return was
    ? rich(
        "This takes {owner}’s seat{team, plural, =0 {} other {, in team #}}{cards, select, yes {, and its cards} other {}}.",
        { owner: <bdi>{was}</bdi>, team, cards },
      )
    : t(
        "This takes seat {seat}{team, plural, =0 {} other {, in team #}}{cards, select, yes {, and its cards} other {}}.",
        { seat, team, cards },
      );
}

export function teamOf(seat: number, teams: number): number {
  return ((seat - 1) % teams) + 1;
}

/** Why this device has no seat, if it had one. */
export function lostWords({ lost }: Table["you"]): string | undefined {
  if (lost === "moved") return t("Your seat has moved to another device.");
  return lost && t("The host has removed you from your seat.");
}

/** Takes a seat. Where it matters which, the seat is named, and of several none is chosen for you. */
export function SitForm({ another }: { another?: boolean }) {
  const { room, you, ask } = useTable();
  const [chosen, setChosen] = useState<number>();
  const seats = openSeats({ room, you });
  const matters = room.phase !== "lobby" || (room.teams ?? 0) > 1;
  const named = seats.length === 1 ? seats[0] : seats.find(({ seat }) => seat === chosen);
  if (you.asked) return <Notice>{t("The host has been asked. You will be seated as soon as they say yes.")}</Notice>;

  async function sit(name: string) {
    const here = (seat: Seat) => you.seats.includes(seat.seat) && seat.name.toLowerCase() === name.toLowerCase();
    if (room.seats.some(here)) return toast(t("That name is taken on this device. Choose another."), "error");
    if (!another) playerName.value = name;
    const seated = await ask({ type: "sit", seat: matters ? named?.seat : undefined, name, ask: you.mustAsk });
    if (seated && !another) await playAs(name);
  }
  return (
    <NameForm
      initial={another ? "" : playerName.value}
      label={another ? t("Their name") : undefined}
      action={another ? t("Seat them") : you.mustAsk ? t("Ask the host") : t("Sit down")}
      onSubmit={sit}
    >
      {matters && named && seats.length === 1 && <p>{takingWords(named, room)}</p>}
      {matters && seats.length > 1 && (
        <Field
          label={t("Which seat?")}
          help={room.phase === "playing" ? t("You cannot change until the game is over.") : ""}
        >
          <select required value={named?.seat ?? ""} onChange={(event) => setChosen(Number(event.currentTarget.value))}>
            <option value="">{t("Choose…")}</option>
            {seats.map((seat) => (
              <option key={seat.seat} value={seat.seat}>
                {seatWords(seat, room.teams)}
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

export function NameForm({ initial, action, label = t("Your name"), onSubmit, children }: NameFormProps) {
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
      <h2 id="door-title">{t("This table has no spectators")}</h2>
      {you.lost && <p role="status">{lostWords(you)}</p>}
      {openSeats({ room, you }).length > 0 ? <SitForm /> : <p>{t("There is no seat that you can take just now.")}</p>}
    </section>
  );
}
