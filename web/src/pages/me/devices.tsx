import { useEffect, useState } from "preact/hooks";
import type { Account, Device, Devices } from "../../api/players.gen";
import { api } from "../../lib/api";
import { date, facts, t } from "../../lib/language";
import { me } from "../../lib/player";
import { Button, Dialog, Icon, Notice, toast } from "../../ui";
import { AddDevice, deviceName } from "./add-device";
import { complain, leave } from "./changes";

export function DeviceList({ account }: { account: Account }) {
  const [devices, setDevices] = useState<Device[]>([]);
  const [adding, setAdding] = useState(false);
  const [leaving, setLeaving] = useState<Device>();
  const refresh = () => api<Devices>("/me/devices").then((answer) => setDevices(answer.devices), complain);
  useEffect(() => void (adding || refresh()), [me.value, adding]);

  async function signOut({ id, current }: Device) {
    const ask = () => api<void>(`/me/devices/${id}`, { method: "DELETE" });
    try {
      await (current ? leave(ask) : ask().finally(refresh));
      toast(t("The device is signed out."));
    } catch (failure) {
      complain(failure);
    }
    setLeaving(undefined);
  }
  return (
    <section class="panel stack">
      <h2 id="devices-title">{t("Devices")}</h2>
      <ul class="me-devices plain-list" aria-labelledby="devices-title">
        {devices.map((device) => (
          <li key={device.id}>
            <div>
              <b>{deviceName(device)}</b>
              <div class="muted small">{describe(device)}</div>
            </div>
            <Button onClick={() => setLeaving(device)}>{t("Sign out")}</Button>
          </li>
        ))}
      </ul>
      <div class="row">
        <Button kind="primary" icon="plus" onClick={() => refresh().then(() => setAdding(true))}>
          {t("Add a device")}
        </Button>
        <a class="button quiet" href="/me/join">
          <Icon name="link" />
          {t("Enter a code or a key")}
        </a>
      </div>
      {adding && <AddDevice known={devices} onClose={() => setAdding(false)} />}
      {leaving && (
        <Dialog
          title={
            leaving.current ? t("Sign this device out?") : t("Sign out {device}?", { device: deviceName(leaving) })
          }
          onClose={() => setLeaving(undefined)}
          actions={
            <>
              <Button onClick={() => setLeaving(undefined)}>{t("Cancel")}</Button>
              <Button kind="danger" onClick={() => signOut(leaving)}>
                {t("Sign out")}
              </Button>
            </>
          }
        >
          <div class="stack">
            <p>
              {t("It leaves your tables at once. Your seats, results, written games and clubs stay with your player.")}
            </p>
            {devices.length === 1 && !account.hasRecoveryKey && (
              <Notice kind="warning">
                {t("This is your only device, and you have no recovery key. You will not be able to come back.")}
              </Notice>
            )}
          </div>
        </Dialog>
      )}
    </section>
  );
}

function describe({ current, added, used }: Device): string {
  return facts(
    current ? t("This device") : t("Last used {day}", { day: date(used, { dateStyle: "medium" }) }),
    t("added {when}", { when: date(added) }),
  );
}
