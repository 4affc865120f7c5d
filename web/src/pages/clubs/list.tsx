import { useState } from "preact/hooks";
import type { Club, ClubList, Made, Profile } from "../../api/clubs.gen";
import { api } from "../../lib/api";
import { authored, t } from "../../lib/language";
import { navigate } from "../../lib/router";
import { Button, needPlayer, Page } from "../../ui";
import { useParts } from "./live";
import { Ask, Listing } from "./parts";
import { ProfileFields, sizeOf } from "./profile";

export function AllClubs() {
  const [founding, setFounding] = useState(false);
  const list = useParts("/clubs", undefined, (part: ClubList) => [...part.yours, ...part.public]);
  const start = (
    <Button kind="primary" icon="plus" onClick={async () => setFounding(Boolean(await needPlayer()))}>
      {t("Start a club")}
    </Button>
  );
  return (
    <Page
      title={t("Clubs")}
      lead={t("A club has its own tables, tournaments, ratings and standings. Members join it by a link.")}
      width="narrow"
      actions={start}
    >
      <div class="club stack">
        <Listing list={list} empty={t("You are in no club yet. Start one, or ask an organiser for their link.")}>
          {(all) => {
            const clubs = [...new Map(all.map((club) => [club.id, club])).values()];
            const yours = ({ role }: Club) => role === "organiser" || role === "member";
            return (
              <>
                <Clubs title={t("Your clubs")} clubs={clubs.filter(yours)} />
                <Clubs title={t("Public clubs")} clubs={clubs.filter((club) => !yours(club))} />
              </>
            );
          }}
        </Listing>
      </div>
      {founding && <Found onClose={() => setFounding(false)} />}
    </Page>
  );
}

function Clubs({ title, clubs }: { title: string; clubs: Club[] }) {
  if (clubs.length === 0) return null;
  return (
    <section class="stack">
      <h2>{title}</h2>
      <ul class="club-links plain-list">
        {clubs.map((club) => (
          <li key={club.id}>
            <a href={`/clubs/${club.id}`}>
              <b {...authored}>{club.name}</b>
              {club.role === "organiser" && <span class="badge">{t("Organiser")}</span>}
              <span class="muted small">{sizeOf(club)}</span>
              {club.about && (
                <span class="muted small" {...authored}>
                  {club.about}
                </span>
              )}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Found({ onClose }: { onClose(): void }) {
  const [profile, setProfile] = useState<Profile>({ name: "", about: "", public: false });
  const found = async () => navigate(`/clubs/${(await api<Made>("/clubs", { body: profile })).id}`);
  return (
    <Ask title={t("Start a club")} action={t("Start the club")} onSubmit={found} onClose={onClose}>
      <ProfileFields profile={profile} onChange={setProfile} />
    </Ask>
  );
}
