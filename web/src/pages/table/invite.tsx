import { apiRoot, useApi } from "../../lib/api";
import { copyText } from "../../lib/browser";
import { rich, t } from "../../lib/language";
import { Button, Dialog, Loading, Notice, toast } from "../../ui";
import { useTable } from "./context";

/** A table's code as people read it out. */
export function spellCode(code: string): string {
  return `${code.slice(0, 4)}-${code.slice(4)}`.toUpperCase();
}

/** The table's address as other devices must write it. */
export function useTableLink(): string | undefined {
  const { room } = useTable();
  const { data, error } = useApi<{ inviteOrigin: string }>("/server", { constant: true });
  return data || error ? `${data?.inviteOrigin || location.origin}/t/${room.id}` : undefined;
}

export function QrCode({ link }: { link: string }) {
  return <img class="qr" src={`${apiRoot}/qr.svg?text=${encodeURIComponent(link)}`} alt={t("QR code of the link")} />;
}

export function Invite() {
  const { room } = useTable();
  const link = useTableLink();
  return link ? <Share link={link} code={spellCode(room.id)} /> : <Loading />;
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

function Share({ link, code }: { link: string; code?: string }) {
  const copy = async () =>
    toast((await copyText(link)) ? t("Link copied.") : t("Select the link and copy it by hand."));
  const loopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(link).hostname);
  return (
    <div class="stack">
      <div class="share">
        <QrCode link={link} />
        <div class="stack">
          {code && (
            <p>
              <span class="muted small">{t("Table code")}</span>
              <b class="share-code" translate={false}>
                {code}
              </b>
            </p>
          )}
          <div class="row">
            <Button icon="copy" onClick={copy}>
              {t("Copy link")}
            </Button>
            {"share" in navigator && (
              <Button icon="upload" onClick={() => navigator.share({ url: link }).catch(() => undefined)}>
                {t("Share")}
              </Button>
            )}
          </div>
        </div>
      </div>
      <input readOnly aria-label={t("Link")} value={link} onFocus={(event) => event.currentTarget.select()} />
      {loopback && (
        <Notice>
          {rich("This link opens on this computer only. For phones on your network, start Baize with {serve}.", {
            serve: <code>serve --lan</code>,
          })}
        </Notice>
      )}
    </div>
  );
}
