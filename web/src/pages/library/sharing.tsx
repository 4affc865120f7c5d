import { useState } from "preact/hooks";
import type { GamePage, Listing } from "../../api/library.gen";
import { api, messageOf, useApi } from "../../lib/api";
import { copyText } from "../../lib/browser";
import { libraryLink } from "../../lib/games";
import { t } from "../../lib/language";
import { Button, Switch, toast } from "../../ui";

/** The game's link and, for its author, whether it is listed. */
export function Sharing({ page }: { page: GamePage }) {
  const origin = useApi<{ inviteOrigin: string }>("/server", { constant: true }).data?.inviteOrigin || location.origin;
  const link = origin + libraryLink(page);
  const [listed, setListed] = useState(page.listed ?? false);
  const [asking, setAsking] = useState(false);
  const copy = async () =>
    toast((await copyText(link)) ? t("Link copied.") : t("Select the link and copy it by hand."));
  const list = async (wanted: boolean) => {
    if (asking) return;
    setAsking(true);
    try {
      const path = `/library/${encodeURIComponent(page.ref)}`;
      setListed((await api<Listing>(path, { method: "PATCH", body: { listed: wanted } })).listed);
    } catch (failure) {
      toast(messageOf(failure), "error");
    }
    setAsking(false);
  };
  return (
    <section class="panel stack">
      <h2>{t("Pass it on")}</h2>
      <p class="muted small">{t("This link leads to this very version, for good.")}</p>
      <div class="game-link">
        <input
          readOnly
          aria-label={t("Link to this game")}
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button icon="copy" onClick={copy}>
          {t("Copy")}
        </Button>
      </div>
      {page.mine && (
        <Switch
          label={t("List it in the library")}
          help={listed ? t("Anyone on this server can find it.") : t("Only those with the link can find it.")}
          checked={listed}
          onChange={list}
        />
      )}
    </section>
  );
}
