import { useState } from "preact/hooks";
import type { Account, Deletion, Player } from "../../api/players.gen";
import { api, request } from "../../lib/api";
import { download } from "../../lib/browser";
import { t } from "../../lib/language";
import { Button, Dialog, nameAndTag, Switch, toast } from "../../ui";
import { complain, edit, leave } from "./changes";

export function Data({ player, account }: { player: Player; account: Account }) {
  const [deleting, setDeleting] = useState(false);
  // The switch shows what was chosen while that is on its way.
  const [shown, setShown] = useState<boolean>();
  async function show(on: boolean) {
    setShown(on);
    await edit({ hideResults: !on });
    setShown((now) => (now === on ? undefined : now));
  }
  const save = () =>
    request("/me/data")
      .then(async (answer) => download(`baize-player-${player.id}.json`, await answer.blob()))
      .catch(complain);
  return (
    <section class="panel stack">
      <h2>{t("Your data")}</h2>
      <Switch
        label={t("Show my games on my page")}
        help={t("Games in clubs, and at tables without spectators, are never shown there to others.")}
        checked={shown ?? !account.hideResults}
        onChange={show}
      />
      <div class="row">
        <Button icon="download" onClick={save}>
          {t("Download my data")}
        </Button>
        <Button kind="danger" icon="trash" onClick={() => setDeleting(true)}>
          {t("Delete my player")}
        </Button>
      </div>
      {deleting && <Delete player={player} onClose={() => setDeleting(false)} />}
    </section>
  );
}

function Delete({ player, onClose }: { player: Player; onClose: () => void }) {
  const [sure, setSure] = useState(false);
  const destroy = () =>
    leave(() => api("/me", { method: "DELETE", body: { id: player.id } satisfies Deletion })).then(
      () => toast(t("Your player is deleted.")),
      complain,
    );
  return (
    <Dialog
      title={t("Delete {name}?", { name: nameAndTag(player) })}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t("Cancel")}</Button>
          <Button kind="danger" disabled={!sure} onClick={destroy}>
            {t("Delete for good")}
          </Button>
        </>
      }
    >
      <div class="stack">
        <p>
          {t(
            "All your devices are signed out. Your name, mark and drafts are erased, you leave your clubs, and your published games come off the list.",
          )}
        </p>
        <p>
          {t(
            "Others keep their results, against “Deleted player”. Each table keeps the name that you sat down under, and its chat, until it is cleared away.",
          )}
        </p>
        <Switch label={t("I understand that this cannot be undone")} checked={sure} onChange={setSure} />
      </div>
    </Dialog>
  );
}
