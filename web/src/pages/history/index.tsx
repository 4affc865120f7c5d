import { t } from "../../lib/language";
import type { PageProps } from "../../lib/router";
import { Page } from "../../ui";
import { FinishedGames } from "./games";

export default function HistoryPage({ path: [code = ""] }: PageProps) {
  const back = (
    <a class="button" href={`/t/${encodeURIComponent(code)}`}>
      {t("Go to the table")}
    </a>
  );
  return (
    <Page title={t("Finished games")} width="narrow" actions={back}>
      <FinishedGames code={code} />
    </Page>
  );
}
