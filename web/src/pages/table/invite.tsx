import { t } from "../../lib/language";
import { Dialog, Loading } from "../../ui";
import { Share, useInviteOrigin } from "../../ui/share";
import { useTable } from "./context";

/** A table's code as people read it out. */
export function spellCode(code: string): string {
  return `${code.slice(0, 4)}-${code.slice(4)}`.toUpperCase();
}

/** The table's address as other devices must write it. */
export function useTableLink(): string | undefined {
  const { room } = useTable();
  const origin = useInviteOrigin();
  return origin && `${origin}/t/${room.id}`;
}

export function Invite() {
  const { room } = useTable();
  const link = useTableLink();
  return link ? <Share link={link} code={{ label: t("Table code"), text: spellCode(room.id) }} /> : <Loading />;
}

export function MoveSeatDialog({ onClose }: { onClose: () => void }) {
  const offered = useTable().session.offered.value;
  const link = useTableLink();
  return (
    <Dialog title={t("Move to another device")} onClose={onClose}>
      <div class="stack">
        <p>
          {t(
            "Open this link on the other device. It works once, within ten minutes, and whoever opens it gets your seat.",
          )}
        </p>
        {link && offered ? <Share link={`${link}#claim=${offered.key}`} /> : <Loading />}
      </div>
    </Dialog>
  );
}
