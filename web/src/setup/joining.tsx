import { t } from "../lib/language";
import { Field, nameAndTag } from "../ui";
import { useAcquaintances } from "./acquaintances";

/** "link", "listed", or the ID of a player for whom a seat is kept. */
export type Joining = string;

interface JoiningProps {
  value: Joining;
  club?: string;
  onChange(value: Joining): void;
}

/** How the others come to a new table. */
export function JoiningField({ value, club, onChange }: JoiningProps) {
  const known = useAcquaintances(club);
  const helps: Record<string, string> = {
    link: t("You get a link, a code and a QR code to share. Bots can fill empty seats."),
    listed: club ? t("The table is listed on the club’s page.") : t("The table is listed on the front page."),
  };
  return (
    <Field label={t("Who may join")} help={helps[value] ?? t("They see your challenge on their front page.")}>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        <option value="link">{club ? t("Members with the link") : t("Anyone with the link")}</option>
        <option value="listed">{club ? t("Any member of the club") : t("Anyone on this server")}</option>
        {known.length > 0 && (
          <optgroup label={t("Keep a seat for")}>
            {known.map((player) => (
              <option key={player.id} value={player.id} translate={false}>
                {nameAndTag(player)}
              </option>
            ))}
          </optgroup>
        )}
      </select>
    </Field>
  );
}
