// Entering a tournament, and withdrawing from it.
import { useState } from "preact/hooks";
import type { Place, Report } from "../../api/clubs.gen";
import type { Player } from "../../api/players.gen";
import { t } from "../../lib/language";
import { useMe } from "../../lib/player";
import { Button, Dialog, Notice, nameAndTag, PlayerName } from "../../ui";
import type { LiveClub } from "./live";
import { useMembers } from "./members";
import { Confirm, Listing, Names } from "./parts";

interface Props {
  club: LiveClub;
  report: Report;
}

function placeOf({ standings }: Report, id?: string): Place | undefined {
  return standings.find(({ players }) => players.some((player) => player.id === id));
}

function routeOf(report: Report, player: Player): string {
  return `/tournaments/${report.id}/players/${player.id}`;
}

/** Where the reader stands in a tournament that is not over. */
export function OwnEntry({ club, report }: Props) {
  const me = useMe();
  if (!me) return null;
  const own = placeOf(report, me.id);
  const route = routeOf(report, me);
  const enter = (words: string) => (
    <Button kind="primary" class="large" onClick={() => club.attempt("PUT", route)}>
      {words}
    </Button>
  );
  if (!own) return report.takesEntries ? enter(t("Enter the tournament")) : null;
  if (own.withdrawn) {
    return (
      <>
        <Notice kind="warning">
          {t("You have been withdrawn. Your points stand, and you can play in later rounds.")}
        </Notice>
        {enter(t("Enter again"))}
      </>
    );
  }
  if (report.stage === "entering") {
    return (
      <Notice kind="success">
        <div class="club-heading">
          {t("You have entered. Your table will appear here when an organiser starts the tournament.")}
          <Button onClick={() => club.attempt("DELETE", route)}>{t("Withdraw")}</Button>
        </div>
      </Notice>
    );
  }
  const last = report.round >= report.rounds;
  return (
    <div class="club-heading">
      <p class="muted">
        {report.yours.length === 0 &&
          (last
            ? t("You have no more games. The others are finishing theirs.")
            : t("The next round begins when the others have finished. Your table will appear here."))}
      </p>
      {(!last || report.yours.length > 0) && (
        <Confirm label={t("Withdraw")} onConfirm={() => club.send(route, { method: "DELETE" })}>
          {t("You lose any game that is under way, and a fixed partner is withdrawn with you. Your points stand.")}
        </Confirm>
      )}
    </div>
  );
}

/** Who has entered, before the start. */
export function Entrants({ club, report }: Props) {
  const me = useMe();
  const own = placeOf(report, me?.id);
  const mayJoin = (line: Place) =>
    club.member && report.takesEntries && line !== own && line.players.length < report.teamSize;
  return (
    <section class="stack">
      <h2>{t("Entries: {n, number}", { n: report.players })}</h2>
      <ul class="club-rows plain-list">
        {report.standings.map((line) => (
          <li key={line.players[0]?.id}>
            <span>
              <Names players={line.players} />
            </span>
            {me && mayJoin(line) && (
              <Button onClick={() => club.attempt("PUT", `${routeOf(report, me)}?partner=${line.players[0]?.id}`)}>
                {t("Be their partner")}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {report.teamSize > 1 && <p class="muted small">{t("Those who have no partner at the start get one by lot.")}</p>}
    </section>
  );
}

/** An organiser's way to enter and withdraw any member. */
export function WhoPlays({ club, report }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="people" onClick={() => setOpen(true)}>
        {t("Choose who plays")}
      </Button>
      {open && (
        <Dialog title={t("Choose who plays")} onClose={() => setOpen(false)}>
          <div class="stack">
            {report.stage === "running" && (
              <p class="muted">{t("Whoever is withdrawn loses any game that is under way.")}</p>
            )}
            <Roll club={club} report={report} />
          </div>
        </Dialog>
      )}
    </>
  );
}

function Roll({ club, report }: Props) {
  function control(player: Player) {
    const place = placeOf(report, player.id);
    const name = nameAndTag(player);
    if (place && !place.withdrawn) {
      return (
        <Button
          kind="danger"
          aria-label={t("Withdraw {name}", { name })}
          onClick={() => club.attempt("DELETE", routeOf(report, player))}
        >
          {t("Withdraw")}
        </Button>
      );
    }
    return (
      (place || report.takesEntries) && (
        <Button
          kind="primary"
          aria-label={t("Enter {name}", { name })}
          onClick={() => club.attempt("PUT", routeOf(report, player))}
        >
          {t("Enter", {}, "button: put a player in a tournament")}
        </Button>
      )
    );
  }
  return (
    <Listing list={useMembers(club)}>
      {(members) => (
        <ul class="club-rows plain-list">
          {members
            .filter(({ role }) => role !== "barred")
            .map(({ player }) => (
              <li key={player.id}>
                <span>
                  <PlayerName player={player} />
                </span>
                {control(player)}
              </li>
            ))}
        </ul>
      )}
    </Listing>
  );
}
