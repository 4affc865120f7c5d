import "./me.css";
import { useEffect, useState } from "preact/hooks";
import type { Account, Player } from "../../api/players.gen";
import { messageOf } from "../../lib/api";
import { t } from "../../lib/language";
import { me, refreshMe } from "../../lib/player";
import type { PageProps } from "../../lib/router";
import { Icon, Loading, Notice, Page } from "../../ui";
import { NewPlayerForm } from "../../ui/name-request";
import { NotifySwitch } from "../../ui/notifications";
import { Data } from "./data";
import { DeviceList } from "./devices";
import { Join } from "./join";
import { Looks } from "./looks";
import { Recovery } from "./recovery";

export default function MePage({ path, query }: PageProps) {
  return path[0] === "join" ? <Join next={query.get("next") ?? ""} /> : <Own />;
}

function Own() {
  const [error, setError] = useState<string>();
  useEffect(() => void refreshMe().catch((failure) => setError(messageOf(failure))), []);
  const { player, account } = me.value ?? {};
  if (player && account) return <Settings key={player.id} player={player} account={account} />;
  return (
    <Page title={t("Your player")} width="narrow">
      {me.value ? <Nobody /> : error ? <Notice kind="error">{error}</Notice> : <Loading />}
    </Page>
  );
}

function Nobody() {
  return (
    <div class="stack">
      <section class="panel stack">
        <h2>{t("New here?")}</h2>
        <p>{t("A player keeps your tables, results, written games and clubs together, on all your devices.")}</p>
        <NewPlayerForm />
      </section>
      <section class="panel stack">
        <h2>{t("Played here on another device?")}</h2>
        <div>
          <a class="button" href="/me/join">
            <Icon name="phone" />
            {t("Bring your player here")}
          </a>
        </div>
      </section>
    </div>
  );
}

function Settings({ player, account }: { player: Player; account: Account }) {
  const page = (
    <a class="button" href={`/players/${player.id}`}>
      <Icon name="chart" />
      {t("Your games and results")}
    </a>
  );
  return (
    <Page title={t("Your player")} width="narrow" actions={page}>
      <div class="stack">
        <Looks player={player} />
        <DeviceList account={account} />
        <section class="panel stack">
          <h2>{t("Notifications")}</h2>
          <NotifySwitch />
        </section>
        <Recovery player={player} account={account} />
        <Data player={player} account={account} />
      </div>
    </Page>
  );
}
