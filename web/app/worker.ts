// The service worker shows notifications, and nothing else. It answers no request, so no page is ever stale.

declare const self: ServiceWorkerGlobalScope;

/** As `push.Payload` in Go. */
interface Payload {
  title: string;
  body: string;
  path: string;
  topic: string;
  language: string;
}

self.addEventListener("install", () => self.skipWaiting());
// Only a page that the worker controls can be sent to another address.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("push", (event) => {
  if (!event.data) return;
  const { title, body, path, topic, language }: Payload = event.data.json();
  const options = { body, lang: language, tag: topic, renotify: topic !== "", icon: "/icon-192.png", data: path };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});

/** Uses a window that is there already or on the front page, and never takes one away from another game. */
async function show(path: string): Promise<unknown> {
  const windows = await self.clients.matchAll({ type: "window" });
  const at = (wanted: string) => windows.find(({ url }) => new URL(url).pathname === wanted);
  const there = at(path);
  if (there) return there.focus();
  const front = await at("/")?.focus();
  return front ? front.navigate(path) : self.clients.openWindow(path);
}

export {};
