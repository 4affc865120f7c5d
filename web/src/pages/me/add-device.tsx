import { useEffect, useState } from "preact/hooks";
import type { Approval, Device, Devices, Label, Link } from "../../api/players.gen";
import { ApiError, api, messageOf } from "../../lib/api";
import { t } from "../../lib/language";
import { Button, Dialog, Field, Form, Loading, Notice, toast } from "../../ui";
import { Share, useInviteOrigin } from "../../ui/share";
import { usePoll } from "./poll";

export function deviceName({ browser, system }: Label): string {
  return browser && system ? t("{browser} on {system}", { browser, system }) : browser || system || t("Unknown device");
}

/** The link has been used, or has run out. */
function isGone(failure: unknown): boolean {
  return failure instanceof ApiError && failure.status === 410;
}

/** Shows a link, and then takes the digits of the device that has opened it. Closing before that ends the link. */
export function AddDevice({ known, onClose }: { known: Device[]; onClose: () => void }) {
  const origin = useInviteOrigin();
  const [key, setKey] = useState<string>();
  const [asking, setAsking] = useState<Label>();
  const [approved, setApproved] = useState(false);
  const [error, setError] = useState<string>();
  function fail(failure: unknown) {
    setApproved(false);
    setKey(undefined);
    setAsking(undefined);
    setError(messageOf(failure));
  }
  async function begin() {
    setError(undefined);
    await api<Link>("/me/link", { method: "POST" }).then((link) => setKey(link.key), fail);
  }
  function cancel() {
    if (!approved) api("/me/link", { method: "DELETE" }).catch(() => undefined); // It soon runs out by itself.
    onClose();
  }
  /** A link goes when it is used, and also when it runs out. */
  async function gone(failure: unknown) {
    const { devices } = await api<Devices>("/me/devices");
    if (devices.every(({ id }) => known.some((old) => old.id === id))) return fail(failure);
    toast(t("The device is added."));
    onClose();
  }
  useEffect(() => void begin(), []);
  usePoll(Boolean(key), (signal) =>
    api<Link>("/me/link", { signal }).then(
      (link) => setAsking(link.asking),
      (failure) => (isGone(failure) ? gone(failure).catch(() => undefined) : undefined),
    ),
  );

  return (
    <Dialog title={t("Add a device")} onClose={cancel}>
      {error ? (
        <div class="stack">
          <Notice kind="error">{error}</Notice>
          <Button onClick={begin}>{t("Make a new link")}</Button>
        </div>
      ) : approved ? (
        <Loading label={t("Waiting for the other device. Keep its page open.")} />
      ) : asking ? (
        <Digits device={asking} onApproved={() => setApproved(true)} onGone={fail} />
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

function Digits({ device, onApproved, onGone }: { device: Label; onApproved(): void; onGone(failure: unknown): void }) {
  const [digits, setDigits] = useState("");
  const [error, setError] = useState<string>();
  const approve = () =>
    api("/me/link", { method: "PATCH", body: { digits } satisfies Approval }).then(onApproved, (failure) =>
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
