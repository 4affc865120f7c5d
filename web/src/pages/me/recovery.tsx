import { useState } from "preact/hooks";
import type { Account, Player, RecoveryKey } from "../../api/players.gen";
import { api } from "../../lib/api";
import { copyText, download } from "../../lib/browser";
import { t } from "../../lib/language";
import { refreshMe } from "../../lib/player";
import { Button, Dialog, nameAndTag, toast } from "../../ui";
import { complain } from "./changes";

export function Recovery({ player, account }: { player: Player; account: Account }) {
  const [key, setKey] = useState<string>();
  const [replacing, setReplacing] = useState(false);
  async function make() {
    try {
      setKey((await api<RecoveryKey>("/me/recovery-key", { method: "POST" })).key);
      await refreshMe();
    } catch (failure) {
      complain(failure);
    }
    setReplacing(false);
  }
  return (
    <section class="panel stack">
      <h2>{t("Recovery key")}</h2>
      {key ? (
        <Key player={player} text={key} />
      ) : (
        <>
          <p>
            {account.hasRecoveryKey
              ? t("You have one. If you have lost it, or someone else has seen it, make a new one.")
              : t(
                  "If you lose all your devices, or their browsers are cleared, only this key brings your player back.",
                )}
          </p>
          <div>
            <Button onClick={() => (account.hasRecoveryKey ? setReplacing(true) : make())}>
              {account.hasRecoveryKey ? t("Make a new key") : t("Make a recovery key")}
            </Button>
          </div>
        </>
      )}
      {replacing && (
        <Dialog
          title={t("Make a new key?")}
          onClose={() => setReplacing(false)}
          actions={
            <>
              <Button onClick={() => setReplacing(false)}>{t("Cancel")}</Button>
              <Button kind="danger" onClick={make}>
                {t("Replace the key")}
              </Button>
            </>
          }
        >
          <p>{t("The key that you have now will stop working.")}</p>
        </Dialog>
      )}
    </section>
  );
}

function Key({ player, text }: { player: Player; text: string }) {
  const copy = async () => toast((await copyText(text)) ? t("Key copied.") : t("Select the key and copy it by hand."));
  function save() {
    const use = t("The recovery key of {name}. Enter it at {address}", {
      name: nameAndTag(player),
      address: `${location.origin}/me/join`,
    });
    download("baize-recovery-key.txt", `${text}\n\n${use}\n`);
  }
  return (
    <>
      <p role="status">{t("Keep this somewhere safe. It is shown only now, and whoever has it can become you.")}</p>
      <code class="me-key">{text}</code>
      <div class="row">
        <Button icon="copy" onClick={copy}>
          {t("Copy the key")}
        </Button>
        <Button icon="download" onClick={save}>
          {t("Save as a file")}
        </Button>
      </div>
    </>
  );
}
