import { authored, facts, t } from "../../lib/language";
import { Notice, Page } from "../../ui";
import { JoinClub } from "./invitation";
import type { LiveClub } from "./live";
import { Members } from "./members";
import { Play } from "./play";
import { sizeOf } from "./profile";
import { Standings } from "./standings";
import { Tournaments } from "./tournaments";

const tabs = () =>
  [
    ["", t("Play", {}, "section of the site"), Play],
    ["tournaments", t("Tournaments"), Tournaments],
    ["standings", t("Standings"), Standings],
    ["members", t("Members"), Members],
  ] as const;

interface ClubHomeProps {
  club: LiveClub;
  tab: string;
  query: URLSearchParams;
  /** Why the page may be out of date. */
  stale?: string;
}

export function ClubHome({ club, tab, query, stale }: ClubHomeProps) {
  const [here, , Tab] = tabs().find(([name]) => name === tab) ?? tabs()[0];
  return (
    <Page title={club.name} width="narrow" bare>
      <div class="club stack">
        <header class="club-head">
          <h1 {...authored}>{club.name}</h1>
          <p class="muted small">{facts(club.public ? t("A public club") : t("A private club"), sizeOf(club))}</p>
          {club.about && <p {...authored}>{club.about}</p>}
        </header>
        {!club.member && <JoinClub club={club} join={() => club.send("/members", { method: "POST" })} />}
        <nav class="club-tabs" aria-label={t("Parts of the club")}>
          {tabs().map(([name, label]) => (
            <a key={name} href={name ? `${club.path}/${name}` : club.path} aria-current={name === here && "page"}>
              {label}
            </a>
          ))}
        </nav>
        {stale && <Notice kind="warning">{stale}</Notice>}
        <Tab club={club} query={query} />
      </div>
    </Page>
  );
}
