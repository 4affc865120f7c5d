import { useState } from "preact/hooks";
import { rich, t } from "../../lib/language";
import { Button, Dialog, Icon } from "../../ui";
import { QrCode } from "../../ui/share";
import { useTable } from "./context";
import { spellCode, useTableLink } from "./invite";
import { Resting } from "./meanwhile";
import { lostWords, openSeats, SitForm } from "./sit";

export function LinkBanner() {
  const { session } = useTable();
  const unsent = session.unanswered.value.some(({ legal }) => legal);
  return (
    <div role="status">
      {!session.connected.value && (
        <p class="link-banner">
          <Icon name="offline" />{" "}
          {unsent ? t("Connection lost. Your move will be sent when it is back.") : t("Connection lost. Reconnecting…")}
        </p>
      )}
    </div>
  );
}

/** Lines under the board, for the host about newcomers and for whoever is not playing just now. */
export function Sidelines() {
  const { room, you } = useTable();
  return (
    <div class="table-foot">
      <div role="status">
        {you.host && <Asking />}
        <StandingIn />
      </div>
      {room.setup.settings?.turnHours ? <Resting /> : null}
      {you.seats.length === 0 && <Watching />}
    </div>
  );
}

export function Asking() {
  const { room, ask } = useTable();
  const [asker] = room.askers ?? [];
  const seat = asker && room.seats[asker.seat - 1];
  if (!asker || !seat) return null;
  const name = <bdi class="mention-name">{asker.name}</bdi>;
  const answer = (yes: boolean) => ask({ type: "letIn", asker: asker.number, yes });
  return (
    <div key={asker.number} class="sidelines">
      <span>
        {seat.was
          ? rich("{name} asks for {owner}’s seat, and will see its cards.", { name, owner: <bdi>{seat.was}</bdi> })
          : rich("{name} asks for seat {seat}, and will see its cards.", { name, seat: seat.seat })}
      </span>
      <span class="row">
        <Button kind="primary" onClick={() => answer(true)}>
          {t("Let them in")}
        </Button>
        <Button onClick={() => answer(false)}>{t("Not now")}</Button>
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
          <Icon name="bot" />{" "}
          {shared ? rich("A bot is playing for {name}.", { name: <bdi>{name}</bdi> }) : t("A bot is playing for you.")}
        </span>
        <Button kind="primary" onClick={() => send({ type: "resume", seat })}>
          {t("I’m back")}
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
        <Icon name="eye" /> {lostWords(you)} {t("You are watching table {code}.", { code: spellCode(room.id) })}
      </span>
      {open && (
        <Button kind="primary" onClick={() => setSitting(true)}>
          {t("Take a seat")}
        </Button>
      )}
      {link && <QrCode link={link} />}
      {sitting && (
        <Dialog title={t("Take a seat")} onClose={() => setSitting(false)}>
          {open ? <SitForm /> : <p>{t("Someone else has taken it.")}</p>}
        </Dialog>
      )}
    </div>
  );
}
