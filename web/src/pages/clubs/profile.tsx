import { useState } from "preact/hooks";
import type { Club, Profile } from "../../api/clubs.gen";
import { api } from "../../lib/api";
import { t } from "../../lib/language";
import { navigate } from "../../lib/router";
import { Button, Field, Switch } from "../../ui";
import type { LiveClub } from "./live";
import { Ask, Confirm, maxNameLength } from "./parts";

const maxAboutLength = 500;

export function sizeOf({ size }: Club): string {
  return t("{n, plural, one {# member} other {# members}}", { n: size });
}

export function ProfileFields({ profile, onChange }: { profile: Profile; onChange(profile: Profile): void }) {
  return (
    <>
      <Field label={t("Name of the club")}>
        <input
          dir="auto"
          required
          autocomplete="off"
          maxLength={maxNameLength}
          value={profile.name}
          onInput={(event) => onChange({ ...profile, name: event.currentTarget.value })}
        />
      </Field>
      <Field label={t("About the club")} help={t("Optional: who it is for, and when you play.")}>
        <textarea
          dir="auto"
          rows={2}
          maxLength={maxAboutLength}
          value={profile.about}
          onInput={(event) => onChange({ ...profile, about: event.currentTarget.value })}
        />
      </Field>
      <Switch
        label={t("Public", {}, "of a club")}
        help={t("Anyone on this server can find the club, see its members and games, and join it.")}
        checked={profile.public}
        onChange={(on) => onChange({ ...profile, public: on })}
      />
    </>
  );
}

/** What an organiser may do to the club as a whole. */
export function ClubSettings({ club }: { club: LiveClub }) {
  const [profile, setProfile] = useState<Profile>();
  async function remove() {
    await api(club.path, { method: "DELETE" });
    navigate("/clubs", { replace: true });
  }
  return (
    <>
      <Button icon="edit" onClick={() => setProfile({ name: club.name, about: club.about, public: club.public })}>
        {t("Edit the club")}
      </Button>
      <Confirm label={t("Delete the club")} onConfirm={remove}>
        {t("Its tournaments, standings and ratings are deleted for everyone. This cannot be undone.")}
      </Confirm>
      {profile && (
        <Ask
          title={t("Edit the club")}
          action={t("Save")}
          onSubmit={() => club.send("", { method: "PUT", body: profile })}
          onClose={() => setProfile(undefined)}
        >
          <ProfileFields profile={profile} onChange={setProfile} />
        </Ask>
      )}
    </>
  );
}
