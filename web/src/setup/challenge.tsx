import { useState } from "preact/hooks";
import type { Declining } from "../api/wire.gen";
import { api, messageOf } from "../lib/api";
import { useGames } from "../lib/games";
import { t } from "../lib/language";
import { useMe } from "../lib/player";
import { Button, Dialog, needPlayer, toast } from "../ui";
import { NewTableDialog } from "./new-table";

/** A button that sets up a table with a seat kept for a player. It is not shown to that player. */
export function Challenge({ player, club }: { player: { id: string; name: string }; club?: string }) {
  const [open, setOpen] = useState(false);
  const catalog = useGames().data;
  const game = catalog?.games[0];
  if (useMe()?.id === player.id) return null;
  return (
    <>
      <Button
        icon="cards"
        aria-label={t("Challenge {name}", { name: player.name })}
        onClick={async () => setOpen(Boolean(await needPlayer()))}
      >
        {t("Challenge", {}, "button: invite to a game")}
      </Button>
      {open && catalog && game && (
        <NewTableDialog
          {...{ catalog, game, club }}
          company="friends"
          opponent={player}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

/** The button that gives up a seat which is kept for the reader. */
export function Decline({ table, from, onDeclined }: { table: string; from: string; onDeclined(): unknown }) {
  const [asking, setAsking] = useState(false);
  async function decline(block: boolean) {
    await api(`/tables/${table}/decline`, { body: { block } satisfies Declining }).then(onDeclined, (failure) =>
      toast(messageOf(failure), "error"),
    );
    setAsking(false);
  }
  return (
    <>
      <Button onClick={() => setAsking(true)}>{t("Decline")}</Button>
      {asking && (
        <Dialog title={t("Decline the challenge")} onClose={() => setAsking(false)}>
          <div class="stack">
            <Button kind="primary" onClick={() => decline(false)}>
              {t("Not this time")}
            </Button>
            <Button kind="danger" onClick={() => decline(true)}>
              {t("No more challenges from {name}", { name: from })}
            </Button>
            <p class="muted small">{t("To take their challenges again, challenge them yourself.")}</p>
          </div>
        </Dialog>
      )}
    </>
  );
}
