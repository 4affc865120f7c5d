import { useEffect } from "preact/hooks";
import type { Club } from "../../api/clubs.gen";
import { api, messageOf } from "../../lib/api";
import { authored, t } from "../../lib/language";
import { navigate } from "../../lib/router";
import { Button, Notice, needPlayer, Page, toast } from "../../ui";
import { useLatest } from "./live";
import { Waiting } from "./parts";
import { sizeOf } from "./profile";

/** Where a club's link leads. A member goes straight on to the club. */
export function Invitation({ invitation }: { invitation: string }) {
  const path = `/club-invitations/${encodeURIComponent(invitation || "-")}`;
  const { data: club, error, refresh } = useLatest<Club>(path);
  const belongs = club?.role === "organiser" || club?.role === "member";
  useEffect(() => {
    if (belongs) navigate(`/clubs/${club.id}`, { replace: true });
  }, [belongs]);
  if (!club || belongs) return <Waiting error={error} />;
  return (
    <Page title={club.name} width="narrow" bare>
      <div class="club-invitation felt stack">
        <p class="muted">{t("You are invited to a club")}</p>
        <h1 {...authored}>{club.name}</h1>
        {club.about && <p {...authored}>{club.about}</p>}
        <p class="muted">{sizeOf(club)}</p>
        <JoinClub club={club} join={() => api(path, { method: "POST" }).finally(refresh)} />
      </div>
    </Page>
  );
}

export function JoinClub({ club, join }: { club: Club; join(): Promise<unknown> }) {
  if (club.role === "barred")
    return <Notice kind="warning">{t("An organiser has removed you from this club.")}</Notice>;
  async function ask() {
    if (await needPlayer()) await join().catch((failure) => toast(messageOf(failure), "error"));
  }
  return (
    <Button kind="primary" class="large" onClick={ask}>
      {t("Join the club")}
    </Button>
  );
}
