import { useState } from "preact/hooks";
import { playerName } from "../../lib/identity";
import { Button, Dialog, Icon } from "../../ui";
import { useTable } from "./context";
import { codeOf, QrCode, useTableLink } from "./invite";
import { isFree, NameForm } from "./people";

export function LinkBanner() {
  const { session } = useTable();
  return (
    <div role="status">
      {!session.connected.value && (
        <p class="link-banner">
          <Icon name="offline" /> Connection lost. Reconnecting…
        </p>
      )}
    </div>
  );
}

/** A line for whoever is not playing just now: a spectator, or someone for whom a bot stands in. */
export function Sidelines() {
  const { room, you, send } = useTable();
  const [sitting, setSitting] = useState(false);
  const link = useTableLink();
  if (room.seats.some(({ seat, standIn }) => standIn && you.seats.includes(seat))) {
    return (
      <div class="sidelines" role="status">
        <Icon name="bot" /> A bot is playing for you.
        <Button kind="primary" onClick={() => send({ type: "resume" })}>
          I’m back
        </Button>
      </div>
    );
  }
  if (you.seats.length > 0) return null;
  return (
    <div class="sidelines">
      <Icon name="eye" /> You are watching table {codeOf(room.id)}.
      {room.seats.some(isFree) && (
        <Button kind="primary" onClick={() => setSitting(true)}>
          Take a seat
        </Button>
      )}
      {link && <QrCode link={link} />}
      {sitting && (
        <Dialog title="Take a seat" onClose={() => setSitting(false)}>
          <NameForm initial={playerName.value} action="Sit down" />
        </Dialog>
      )}
    </div>
  );
}
