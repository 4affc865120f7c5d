import { useState } from "preact/hooks";
import { ApiError } from "../lib/api";
import { t } from "../lib/language";
import { allowPush, pushObstacle, pushOn, startPush, stopPush } from "../lib/push";
import { stored } from "../lib/storage";
import { Button, IconButton } from "./button";
import { Switch } from "./fields";
import { needPlayer } from "./name-request";
import { toast } from "./toast";

const obstacles = () => ({
  insecure: t("Notifications need a server with HTTPS."),
  install: t("For notifications, first add Baize to your home screen: tap Share, then Add to Home Screen."),
  unsupported: t("This browser cannot show notifications."),
  blocked: t("Notifications from this site are blocked. Allow them in the browser’s settings."),
});

async function turn(on: boolean): Promise<void> {
  try {
    if (!on) await stopPush();
    else if (!(await allowPush())) toast(t("The browser did not allow notifications."), "error");
    else if (await needPlayer()) {
      await startPush();
      toast(t("This device will tell you when it is your turn."));
    }
  } catch (failure) {
    toast(failure instanceof ApiError ? failure.message : t("The browser could not reach its push service."), "error");
  }
}

/** Turns notifications on or off for this device. */
export function NotifySwitch() {
  const [wanted, setWanted] = useState<boolean>();
  const obstacle = pushObstacle();
  if (obstacle) return <p class="muted small">{obstacles()[obstacle]}</p>;
  async function change(on: boolean) {
    setWanted(on);
    await turn(on);
    setWanted(undefined);
  }
  return (
    <Switch
      label={t("Notifications on this device")}
      help={t("For your turn in a slow game, a challenge or a tournament’s table.")}
      checked={wanted ?? pushOn.value}
      onChange={change}
    />
  );
}

const declined = stored("push-declined", false);

/** Offers notifications once, where they would help and can be had. */
export function NotifyOffer() {
  const obstacle = pushObstacle();
  if (pushOn.value || declined.value || (obstacle && obstacle !== "install")) return null;
  return (
    <div class="notify-offer">
      {obstacle ? (
        <span class="small">{obstacles()[obstacle]}</span>
      ) : (
        <Button icon="bell" onClick={() => turn(true)}>
          {t("Notify me")}
        </Button>
      )}
      <IconButton icon="close" label={t("No notifications")} onClick={() => (declined.value = true)} />
    </div>
  );
}
