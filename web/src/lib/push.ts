// Web Push on this device.
import { effect, signal } from "@preact/signals";
import type { Push, Subscription } from "../api/wire.gen";
import { api } from "./api";
import { caughtUp } from "./identity";
import { language } from "./language";
import { stored } from "./storage";

/** Why this browser cannot take notifications, if it cannot. Safari on an iPhone has them only on the home screen. */
export function pushObstacle(): "insecure" | "install" | "unsupported" | "blocked" | undefined {
  if (!isSecureContext) return "insecure";
  if (!("PushManager" in window && "Notification" in window)) {
    return "standalone" in navigator && !navigator.standalone ? "install" : "unsupported";
  }
  return permission.value === "denied" ? "blocked" : undefined;
}

const permission = signal(globalThis.Notification?.permission);

/** Notifications have been asked for on this device. */
export const pushOn = stored("push", false);

/** Call it straight from a tap, or Safari will not ask. It reports whether the reader allowed them. */
export async function allowPush(): Promise<boolean> {
  permission.value = await Notification.requestPermission();
  return permission.value === "granted";
}

export async function startPush(): Promise<void> {
  await subscribe(await api<Push>("/push"));
  pushOn.value = true;
}

export async function stopPush(): Promise<void> {
  await api("/push", { method: "DELETE" });
  pushOn.value = false;
  const worker = await navigator.serviceWorker.getRegistration();
  await (await worker?.pushManager.getSubscription())?.unsubscribe();
}

async function subscribe({ key }: Push): Promise<void> {
  await navigator.serviceWorker.register("/worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const bytes = Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  const old = await pushManager.getSubscription();
  if (old && String(new Uint8Array(old.options.applicationServerKey ?? new ArrayBuffer(0))) !== String(bytes)) {
    await old.unsubscribe();
  }
  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: bytes });
  const { endpoint, keys } = made.toJSON() as unknown as Subscription;
  await api("/push", { method: "PUT", body: { endpoint, keys } satisfies Subscription });
}

/**
 * Tells the server the subscription's address and the reader's language, at each visit and each change.
 * One that has ended, as it does on signing out, is shown as off and never started again unasked.
 */
export function followPush(): void {
  async function renew() {
    await caughtUp();
    const push = await api<Push>("/push");
    if (push.subscribed && permission.peek() === "granted") await subscribe(push);
    else pushOn.value = false;
  }
  effect(() => {
    if (language.value.tag && pushOn.peek()) renew().catch(() => undefined); // The next visit tries again.
  });
}

/** Takes away the notifications of a table that the reader is looking at. */
export async function clearNotifications(tag: string): Promise<void> {
  if (!pushOn.peek()) return;
  const worker = await navigator.serviceWorker?.getRegistration();
  for (const shown of (await worker?.getNotifications({ tag })) ?? []) shown.close();
}
