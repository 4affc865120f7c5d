import type { Page } from "@playwright/test";
import type { ClientMessage, ServerMessage } from "../../src/api/wire.gen";

/** Stands between a page and its table, to listen and to make the link slow. Set it up before the page opens. */
export async function tapLink(page: Page) {
  let held: (() => void)[] | undefined;
  let holds = (_: ClientMessage) => false;
  const link = {
    sent: [] as ClientMessage[],
    received: [] as ServerMessage[],
    /** Keeps the page's moves, or the messages that `which` picks, on the way until `release`. */
    hold(which = (message: ClientMessage) => message.type === "move") {
      holds = which;
      held = [];
    },
    release() {
      for (const deliver of held ?? []) deliver();
      held = undefined;
    },
    /** The moves that the page has made, each once however often it was sent. */
    moves: () => [
      ...new Map(link.sent.flatMap((sent) => (sent.type === "move" ? [[sent.id, sent.move]] : []))).values(),
    ],
    /** What the page was last shown. */
    sights() {
      const updates = link.received.flatMap((got) =>
        got.type === "update" ? got : got.type === "welcome" ? (got.update ?? []) : [],
      );
      return updates.at(-1)?.sights ?? [];
    },
    legal: (): string[] => link.sights().flatMap(({ legal }) => legal),
  };
  await page.routeWebSocket(/\/tables\/\w+\/socket$/, (browser) => {
    const server = browser.connectToServer();
    browser.onMessage((text) => {
      const message: ClientMessage = JSON.parse(String(text));
      link.sent.push(message);
      if (held && holds(message)) held.push(() => server.send(text));
      else server.send(text);
    });
    server.onMessage((text) => {
      link.received.push(JSON.parse(String(text)));
      browser.send(text);
    });
  });
  return link;
}
