import { useEffect, useState } from "preact/hooks";
import type { Approval, Label, Link } from "../../api/players.gen";
import { ApiError, api, messageOf } from "../../lib/api";
import { t } from "../../lib/language";
import { Button, Dialog, Field, Form, Loading, Notice, toast } from "../../ui";
import { Share, useInviteOrigin } from "../../ui/share";
import { usePoll } from "./poll";

export function deviceName({ browser, system }: Label): string {
  return browser && system ? t("{browser} on {system}", { browser, system }) : browser || system || t("Unknown device");
}

/** The link has been used, or has run out. */
export function isGone(failure: unknown): boolean {
  return failure instanceof ApiError && failure.status === 410;
}

/** Shows a link, and then takes the digits of the device that has opened it. Closing ends the link. */
export function AddDevice({ onClose }: { onClose: () => void }) {
  const origin = useInviteOrigin();
  const [key, setKey] = useState<string>();
  const [asking, setAsking] = useState<Label>();
  const [error, setError] = useState<string>();
  function fail(failure: unknown) {
    setKey(undefined);
    setAsking(undefined);
    setError(messageOf(failure));
  }
  async function begin() {
    setError(undefined);
    await api<Link>("/me/link", { method: "POST" }).then((link) => setKey(link.key), fail);
  }
  function cancel() {
    api("/me/link", { method: "DELETE" }).catch(() => undefined); // It soon runs out by itself.
    onClose();
  }
  function added() {
    toast(t("The device is added."));
    onClose();
  }
  useEffect(() => void begin(), []);
  usePoll(Boolean(key) && !asking, (signal) =>
    api<Link>("/me/link", { signal }).then(
      (link) => setAsking(link.asking),
      (failure) => isGone(failure) && fail(failure),
    ),
  );

  return (
    <Dialog title={t("Add a device")} onClose={cancel}>
      {error ? (
        <div class="stack">
          <Notice kind="error">{error}</Notice>
          <Button onClick={begin}>{t("Make a new link")}</Button>
        </div>
      ) : asking ? (
        <Digits device={asking} onAdded={added} onGone={fail} />
      ) : key && origin ? (
        <div class="stack me-link">
          <p>{t("On your other device, scan this or open the link. It works once, within ten minutes.")}</p>
          <Share
            link={`${origin}/me/join#${key}`}
            code={{ label: t("Or type this code under “Your player”"), text: key.replace(/.{4}\B/g, "$&-") }}
          />
        </div>
      ) : (
        <Loading />
      )}
    </Dialog>
  );
}

function Digits({ device, onAdded, onGone }: { device: Label; onAdded(): void; onGone(failure: unknown): void }) {
  const [digits, setDigits] = useState("");
  const [error, setError] = useState<string>();
  const approve = () =>
    api("/me/link", { method: "PATCH", body: { digits } satisfies Approval }).then(onAdded, (failure) =>
      isGone(failure) ? onGone(failure) : setError(messageOf(failure)),
    );
  return (
    <Form class="stack" onSubmit={approve}>
      <p role="status">{t("{device} asks to be added.", { device: deviceName(device) })}</p>
      <Field
        label={t("The four digits that it shows")}
        help={t(
          "Read them from your own device. Never type digits that someone else gives you: they would become you.",
        )}
        error={error}
      >
        <input
          required
          class="me-code"
          inputMode="numeric"
          autocomplete="off"
          maxLength={12}
          value={digits}
          onInput={(event) => setDigits(event.currentTarget.value)}
        />
      </Field>
      <Button type="submit" kind="primary">
        {t("Add the device")}
      </Button>
    </Form>
  );
}
