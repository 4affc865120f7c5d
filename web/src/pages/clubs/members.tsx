import { useState } from "preact/hooks";
import type { Member, MemberList, Role } from "../../api/clubs.gen";
import { api } from "../../lib/api";
import { t } from "../../lib/language";
import { useMe } from "../../lib/player";
import { navigate } from "../../lib/router";
import { Challenge } from "../../setup/challenge";
import { Button, Dialog, IconButton, Loading, nameAndTag, PlayerName } from "../../ui";
import { Share, useInviteOrigin } from "../../ui/share";
import { type LiveClub, type Parts, useParts } from "./live";
import { Confirm, Listing } from "./parts";
import { ClubSettings } from "./profile";

export function useMembers(club: LiveClub): Parts<Member> {
  return useParts(`${club.path}/members`, club.revision, ({ members }: MemberList) => members);
}

export function Members({ club }: { club: LiveClub }) {
  const me = useMe();
  const [chosen, setChosen] = useState<Member>();
  async function leave() {
    await api(`${club.path}/members/${me?.id}`, { method: "DELETE" });
    navigate("/clubs", { replace: true });
  }
  return (
    <>
      <Invite club={club} />
      <Listing list={useMembers(club)}>
        {(members) => (
          <ul class="club-rows plain-list" aria-label={t("Members")}>
            {members.map(({ player, role }) => (
              <li key={player.id}>
                <span class="row">
                  <PlayerName player={player} />
                  {role === "organiser" && <span class="badge">{t("Organiser")}</span>}
                  {role === "barred" && <span class="badge warn">{t("Removed", {}, "from a club")}</span>}
                </span>
                {club.member && role !== "barred" && <Challenge player={player} club={club.id} />}
                {club.organiser && (
                  <IconButton
                    icon="settings"
                    label={t("Options for {name}", { name: nameAndTag(player) })}
                    onClick={() => setChosen({ player, role })}
                  />
                )}
              </li>
            ))}
          </ul>
        )}
      </Listing>
      <div class="row">
        {club.organiser && <ClubSettings club={club} />}
        {club.member && (
          <Confirm label={t("Leave the club")} onConfirm={leave}>
            {t("You are withdrawn from its tournaments. Your points and ratings are kept, in case you join again.")}
          </Confirm>
        )}
      </div>
      {chosen && club.organiser && <MemberOptions club={club} member={chosen} onClose={() => setChosen(undefined)} />}
    </>
  );
}

/** The club's link, which only organisers have. */
export function Invite({ club }: { club: LiveClub }) {
  const origin = useInviteOrigin();
  if (!club.invitation) return null;
  return (
    <section class="panel stack">
      <h2>{t("Invite members")}</h2>
      <p class="muted">{t("Whoever opens this link can join. They need only give a name.")}</p>
      {origin ? <Share link={`${origin}/clubs/join/${club.invitation}`} /> : <Loading />}
      <div>
        <Confirm label={t("Replace the link")} onConfirm={() => club.send("/invitation", { method: "POST" })}>
          {t("The old link stops working. Those who have joined stay members.")}
        </Confirm>
      </div>
    </section>
  );
}

function MemberOptions({ club, member, onClose }: { club: LiveClub; member: Member; onClose(): void }) {
  const { player, role } = member;
  const route = `/members/${player.id}`;
  const give = (role: Role) => club.attempt("PUT", route, { role }).then(onClose);
  return (
    <Dialog title={nameAndTag(player)} onClose={onClose}>
      <div class="stack">
        {role === "member" && (
          <>
            <Button onClick={() => give("organiser")}>{t("Make an organiser")}</Button>
            <Button kind="danger" onClick={() => give("barred")}>
              {t("Remove from the club")}
            </Button>
            <p class="muted small">
              {t(
                "Whoever is removed is withdrawn from the club’s tournaments, and cannot join again until you let them.",
              )}
            </p>
          </>
        )}
        {role === "organiser" && <Button onClick={() => give("member")}>{t("Make an ordinary member")}</Button>}
        {role === "barred" && (
          <Button onClick={() => club.attempt("DELETE", route).then(onClose)}>{t("Let them join again")}</Button>
        )}
      </div>
    </Dialog>
  );
}
