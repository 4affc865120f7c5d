import { useState } from "preact/hooks";
import { Button, Dialog, Icon } from "../../ui";
import { useTable } from "./context";
import { QrCode, spellCode, useTableLink } from "./invite";
import { lostWords, openSeats, SitForm, seatWords } from "./sit";

export function LinkBanner() {
  const { session } = useTable();
  const unsent = session.unanswered.value.some(({ legal }) => legal);
  return (
    <div role="status">
      {!session.connected.value && (
        <p class="link-banner">
          <Icon name="offline" /> Connection lost.{" "}
          {unsent ? "Your move will be sent when it is back." : "Reconnecting…"}
        </p>
      )}
    </div>
  );
}

/** Lines under the board, for the host about newcomers and for whoever is not playing just now. */
export function Sidelines() {
  const { you } = useTable();
  return (
    <div class="table-foot">
      <div role="status">
        {you.host && <Asking />}
        <StandingIn />
      </div>
      {you.seats.length === 0 && <Watching />}
    </div>
  );
}

function Asking() {
  const { room, ask } = useTable();
  const [asker] = room.askers ?? [];
  const seat = asker && room.seats[asker.seat - 1];
  if (!asker || !seat) return null;
  const answer = (yes: boolean) => ask({ type: "letIn", asker: asker.number, yes });
  return (
    <div key={asker.number} class="sidelines">
      <span>
        <bdi class="mention-name">{asker.name}</bdi> asks for <bdi>{seatWords(seat)}</bdi>, and will see its cards.
      </span>
      <span class="row">
        <Button kind="primary" onClick={() => answer(true)}>
          Let them in
        </Button>
        <Button onClick={() => answer(false)}>Not now</Button>
      </span>
    </div>
  );
}

function StandingIn() {
  const { room, you, send } = useTable();
  const shared = you.seats.length > 1;
  return room.seats
    .filter(({ seat, standIn }) => standIn && you.seats.includes(seat))
    .map(({ seat, name }) => (
      <div key={seat} class="sidelines">
        <span>
          <Icon name="bot" /> A bot is playing for {shared ? <bdi>{name}</bdi> : "you"}.
        </span>
        <Button kind="primary" onClick={() => send({ type: "resume", seat })}>
          I’m back
        </Button>
      </div>
    ));
}

function Watching() {
  const { room, you } = useTable();
  const [sitting, setSitting] = useState(false);
  const link = useTableLink();
  const open = openSeats({ room, you }).length > 0;
  return (
    <div class="sidelines">
      <span role="status">
        <Icon name="eye" /> {lostWords(you)} You are watching table {spellCode(room.id)}.
      </span>
      {open && (
        <Button kind="primary" onClick={() => setSitting(true)}>
          Take a seat
        </Button>
      )}
      {link && <QrCode link={link} />}
      {sitting && (
        <Dialog title="Take a seat" onClose={() => setSitting(false)}>
          {open ? <SitForm /> : <p>Someone else has taken it.</p>}
        </Dialog>
      )}
    </div>
  );
}
