import { useState } from "preact/hooks";
import type { Room, Seat } from "../../api/wire.gen";
import { Avatar } from "../../boards/kit/seats";
import { freeRef, usualBot } from "../../lib/games";
import { playerName } from "../../lib/identity";
import { rich, t } from "../../lib/language";
import { levelName, levelWord } from "../../lib/levels";
import { playAs } from "../../lib/player";
import { Button, Field, IconButton } from "../../ui";
import { useTable } from "./context";
import { MoveSeatDialog } from "./invite";
import { isFree, NameForm, teamOf } from "./sit";

/** Who sits where, with whatever this device may do about each seat. */
export function People() {
  const { room, you, game } = useTable();
  // A free table has room for eight, whether or not they come.
  const seats = room.seats.filter(({ taken }) => taken || game.ref !== freeRef);
  const watching = room.spectators - (you.seats.length === 0 ? 1 : 0);
  const unseatedHost =
    !room.arranged && !room.seats.some(({ host }) => host) && (you.host || room.seats.some(({ taken }) => taken));
  const [opened, setOpened] = useState<number>();
  return (
    <div>
      <ul class="people plain-list" aria-label={t("Seats")}>
        {seats.map((seat) => (
          <Person
            key={seat.seat}
            seat={seat}
            open={opened === seat.seat}
            toggle={() => setOpened(opened === seat.seat ? undefined : seat.seat)}
          />
        ))}
      </ul>
      {unseatedHost && (
        <p class="muted small people-watching">
          {you.host ? t("You are the host, and have no seat.") : t("The host has no seat.")}
        </p>
      )}
      {watching > 0 && (
        <p class="muted small people-watching">
          {t("{n, plural, one {# person} other {# people}} watching", { n: watching })}
        </p>
      )}
    </div>
  );
}

function Person({ seat, open, toggle }: { seat: Seat; open: boolean; toggle: () => void }) {
  const { room, game, you, ask } = useTable();
  const mine = you.seats.includes(seat.seat);
  const free = isFree(seat);
  const kept = seat.reserved?.declined ? undefined : seat.reserved;
  const away = seat.taken && !seat.connected;
  return (
    <li>
      <div class="person">
        {free ? <span class="avatar vacant" /> : <Avatar player={{ ...seat, bot: Boolean(seat.bot), away }} />}
        <div>
          {free ? (
            <span class="muted">
              {kept ? rich("Kept for {name}", { name: <bdi>{kept.name}</bdi> }) : t("Empty seat")}
            </span>
          ) : (
            <SeatName seat={seat} />
          )}
          <div class="muted small">{describe(seat, mine, room)}</div>
        </div>
        {kept && you.host && (
          <Button onClick={() => ask({ type: "remove", seat: seat.seat })}>
            {t("Withdraw", {}, "button: take a challenge back")}
          </Button>
        )}
        {free && !kept && you.host && (
          <Button icon="bot" onClick={() => ask({ type: "addBot", seat: seat.seat, bot: usualBot(game) })}>
            {t("Add bot")}
          </Button>
        )}
        {!free && (mine || you.host) && (!room.arranged || room.phase === "playing") && (
          <IconButton
            icon={open ? "up" : "down"}
            label={t("Options for {name}", { name: seat.name })}
            aria-expanded={open}
            onClick={toggle}
          />
        )}
      </div>
      {open && !free && (
        <div class="person-tools stack">
          {mine ? <OwnTools seat={seat} /> : you.host && <HostTools seat={seat} done={toggle} />}
        </div>
      )}
    </li>
  );
}

/** A player's page opens beside the table, so that no stand-in takes the seat of whoever looks. */
function SeatName({ seat: { name, player } }: { seat: Seat }) {
  const words = <bdi class="mention-name">{name}</bdi>;
  if (!player) return words;
  return (
    <a class="player-name" href={`/players/${player}`} target="_blank" rel="noopener">
      {words}
    </a>
  );
}

function describe(seat: Seat, mine: boolean, { teams = 0, seats }: Room): string {
  const acting = seats.some(({ hostAway }) => hostAway);
  const presence = seat.connected ? t("connected") : t("away");
  const facts = [
    mine && t("you", {}, "beside your own name"),
    (seat.host || seat.hostAway) && (seat.host && acting ? t("acting host") : t("host")),
    teams > 1 && t("team {team}", { team: teamOf(seat.seat, teams) }),
    seat.reserved?.declined && t("{name} declined", { name: seat.reserved.name }),
    seat.was && t("was {name}’s", { name: seat.was }),
    seat.bot && t("{level} bot", { level: levelWord(seat.bot) }),
    seat.taken && !mine && presence,
    seat.standIn && t("a bot stands in"),
    seat.ready && t("ready"),
  ];
  return facts.filter(Boolean).join(" · ");
}

function OwnTools({ seat: { seat, name, standIn } }: { seat: Seat }) {
  const { session, room, game, you, send, ask } = useTable();
  const [moving, setMoving] = useState(false);
  const playing = room.phase === "playing";
  function offer() {
    session.offered.value = undefined;
    setMoving(send({ type: "offer", seat }));
  }
  function rename(name: string) {
    if (seat === you.seats[0]) {
      playerName.value = name;
      playAs(name);
    }
    return ask({ type: "sit", seat, name });
  }
  const rest = playing && !standIn && game.ref !== freeRef && (
    <Button icon="bot" onClick={() => send({ type: "standIn", seat })}>
      {t("Let a bot play for now")}
    </Button>
  );
  if (room.arranged) return <div class="row">{rest}</div>;
  return (
    <>
      <NameForm initial={name} action={t("Rename")} onSubmit={rename} />
      <div class="row">
        <Button icon="phone" onClick={offer}>
          {t("Move to another device")}
        </Button>
        {rest}
        <Grave label={t("Leave this seat")} sure={playing} onConfirm={() => send({ type: "leave", seat })} />
      </div>
      {moving && <MoveSeatDialog onClose={() => setMoving(false)} />}
    </>
  );
}

function HostTools({ seat: { seat, bot, standIn, lapsed, hostAway: lender }, done }: { seat: Seat; done: () => void }) {
  const { room, game, you, send } = useTable();
  const remove = (ban: boolean) => send({ type: "remove", seat, ban }) && done();
  const { turnHours, noStandIn } = room.setup.settings ?? {};
  const secure = turnHours && !lapsed && (room.phase === "playing" || room.phase === "between");
  if (bot) {
    return (
      <>
        <Field label={t("Level")}>
          <select value={bot} onChange={(event) => send({ type: "addBot", seat, bot: event.currentTarget.value })}>
            {game.bots.map((name) => (
              <option key={name} value={name}>
                {levelName(name)}
              </option>
            ))}
          </select>
        </Field>
        <div class="row">
          <Grave label={t("Remove the bot")} onConfirm={() => remove(false)} />
        </div>
      </>
    );
  }
  return (
    <div class="row">
      {!you.acting && (
        <Button icon="crown" onClick={() => send({ type: "makeHost", seat }) && done()}>
          {t("Make host")}
        </Button>
      )}
      {room.phase === "playing" && !standIn && !turnHours && !noStandIn && game.ref !== freeRef && (
        <Button icon="bot" onClick={() => send({ type: "standIn", seat })}>
          {t("Let a bot stand in")}
        </Button>
      )}
      {lender ? (
        <p class="muted small">{t("You act as host until they are back, and cannot remove them.")}</p>
      ) : secure ? (
        <p class="muted small">{t("They keep their seat until they have missed two turns in a row.")}</p>
      ) : (
        <>
          <Grave label={t("Remove")} sure onConfirm={() => remove(false)} />
          <Grave label={t("Remove and bar")} sure onConfirm={() => remove(true)} />
        </>
      )}
    </div>
  );
}

/** A button for what cannot be undone. With `sure`, it takes a second press. */
function Grave({ label, sure, onConfirm }: { label: string; sure?: boolean; onConfirm: () => void }) {
  const [asking, setAsking] = useState(false);
  return (
    <Button
      kind="danger"
      onClick={() => (asking || !sure ? onConfirm() : setAsking(true))}
      onBlur={() => setAsking(false)}
    >
      {asking ? t("{action}? Press again", { action: label }) : label}
    </Button>
  );
}
