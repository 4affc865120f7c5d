import "./share.css";
import { apiRoot, useApi } from "../lib/api";
import { copyText } from "../lib/browser";
import { rich, t } from "../lib/language";
import { Button } from "./button";
import { Notice } from "./notice";
import { toast } from "./toast";

/** This server's address as other devices must write it, once that is known. */
export function useInviteOrigin(): string | undefined {
  const { data, error } = useApi<{ inviteOrigin: string }>("/server", { constant: true });
  return data || error ? data?.inviteOrigin || location.origin : undefined;
}

export function QrCode({ link }: { link: string }) {
  return <img class="qr" src={`${apiRoot}/qr.svg?text=${encodeURIComponent(link)}`} alt={t("QR code of the link")} />;
}

/** A link to pass on: as a QR code, by copying, and as a code to type if there is one. */
export function Share({ link, code }: { link: string; code?: { label: string; text: string } }) {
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
              <span class="muted small">{code.label}</span>
              <b class="share-code" translate={false}>
                {code.text}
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
