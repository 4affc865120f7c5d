import "./lobby.css";
import { useState } from "preact/hooks";
import { usualBot } from "../../lib/games";
import { authored, rich, t } from "../../lib/language";
import { classes } from "../../lib/words";
import { Button, Notice, Page } from "../../ui";
import { Announcer } from "./announcer";
import { Chat } from "./chat";
import { useTable } from "./context";
import { Invite } from "./invite";
import { HomeLink, Muster } from "./muster";
import { LinkBanner } from "./notices";
import { People } from "./people";
import { Primer } from "./primer";
import { Reserved, ReserveForm } from "./reserve";
import { EarlierGames } from "./score";
import { isFree, lostWords, openSeats, SitForm } from "./sit";
import { ConfigureDialog, Terms } from "./terms";

export function Lobby() {
  const { room, game, you } = useTable();
  const [configuring, setConfiguring] = useState(false);
  const free = openSeats({ room, you }).length > 0;
  return (
    <Page
      title={game.title}
      lead={<span {...(game.written && authored)}>{game.summary}</span>}
      actions={room.home && <HomeLink />}
    >
      <LinkBanner />
      <div class="lobby">
        <section class="panel stack">
          <h2>{t("At the table")}</h2>
          {you.lost && <Notice>{lostWords(you)}</Notice>}
          {you.reserved ? <Reserved /> : free && you.seats.length === 0 && <SitForm />}
          <People />
          {free && you.host && !you.acting && <ReserveForm />}
          {free && you.seats.length > 0 && (
            <details>
              <summary>{t("Someone else plays on this device")}</summary>
              <SitForm key={you.seats.length} another />
            </details>
          )}
          {room.autoStart && <Muster />}
          <Start />
          <EarlierGames />
        </section>
        {!room.arranged && (
          <section class={classes("panel stack", you.host && free && !room.setup.settings?.listed && "lobby-first")}>
            <h2>{t("Invite friends")}</h2>
            <Invite />
          </section>
        )}
        <section class="panel stack">
          <h2>{t("How to play")}</h2>
          <Primer />
          <Terms />
          {you.host && (
            <div>
              <Button icon="settings" onClick={() => setConfiguring(true)}>
                {t("Change the game")}
              </Button>
            </div>
          )}
        </section>
        <section class="panel stack">
          <h2>{t("Chat")}</h2>
          <Chat />
        </section>
      </div>
      {configuring && <ConfigureDialog onClose={() => setConfiguring(false)} />}
      <Announcer />
    </Page>
  );
}

function Start() {
  const { room, game, you, ask } = useTable();
  const empty = room.seats.filter(isFree).length;
  const seated = room.seats.length - empty;
  if (!you.host) {
    if (room.autoStart) return null;
    const host = room.seats.find((seat) => seat.host)?.name;
    return (
      <p class="muted" role="status">
        {empty === 0 && you.seats.length === 0 && t("The table is full, but you can watch.")}{" "}
        {host ? rich("Waiting for {host} to deal.", { host: <bdi>{host}</bdi> }) : t("Waiting for the host to deal.")}
      </p>
    );
  }
  return (
    <div class="row">
      {game.players.includes(seated) && (
        <Button kind="primary" class="large" onClick={() => ask({ type: "start" })}>
          {empty === 0 ? t("Deal", {}, "button: give out the cards") : t("Deal for {players}", { players: seated })}
        </Button>
      )}
      {empty > 0 && (
        <Button class="large" onClick={() => ask({ type: "start", bot: usualBot(game) })}>
          {t("Add {n, plural, one {# bot} other {# bots}} and deal", { n: empty })}
        </Button>
      )}
    </div>
  );
}
