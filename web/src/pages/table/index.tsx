import "./table.css";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Code } from "../../api/wire.gen";
import { Markup } from "../../boards/kit/markup";
import { freeRef, useGame, useGames } from "../../lib/games";
import { t } from "../../lib/language";
import { clearNotifications } from "../../lib/push";
import { useRefresh } from "../../lib/refresh";
import type { PageProps } from "../../lib/router";
import { wordsOf } from "../../lib/told";
import { Button, Loading, Page, toast } from "../../ui";
import { lazy } from "../../ui/lazy";
import { TableContext } from "./context";
import { Feed } from "./free/feed";
import { Lobby } from "./lobby";
import { Playing } from "./playing";
import { Session } from "./session";

const FreeTable = lazy(() => import("./free"));

const farewellTitles = (): Partial<Record<Code, string>> => ({
  "not-found": t("No such table"),
  "unknown-game": t("This table’s game is missing"),
  "called-off": t("Called off"),
  damaged: t("This table cannot be opened"),
});

export default function TablePage({ path }: PageProps) {
  const code = path[0] ?? "";
  const claims = useRef<string>(undefined);
  claims.current = takeClaim() ?? claims.current;
  return <Connected key={`${code} ${claims.current}`} code={code} claim={claims.current} />;
}

/** Takes a seat's key out of the address, so that copying the address cannot give it away. */
function takeClaim(): string | undefined {
  const key = new URLSearchParams(location.hash.slice(1)).get("claim");
  if (key) history.replaceState(history.state, "", location.pathname);
  return key ?? undefined;
}

function Connected({ code, claim }: { code: string; claim?: string }) {
  const session = useMemo(() => new Session(code, claim), [code, claim]);
  // It listens from the start, since a free table's cards come before its page does.
  const feed = useMemo(() => new Feed(session), [session]);
  const room = session.room.value;
  const farewell = session.farewell.value;
  const { data: catalog } = useGames();
  const { data: game, error } = useGame(room?.setup.game);

  useEffect(() => () => session.close(), [session]);
  useRefresh(() => room && clearNotifications(room.id), room?.id);
  useEffect(
    () =>
      session.watch((message) => {
        if (message.type !== "refused" || message.id) return;
        // Whoever moves without waiting for their hint has no more use for it.
        if (message.request === "hint" && message.code === "stale") return;
        toast(<Markup text={message} names={session.room.value?.seats.map(({ name }) => name)} />, "error");
      }),
    [session],
  );

  if (farewell)
    return (
      <Shut title={farewellTitles()[farewell.code] ?? t("This table is closed to you")} text={wordsOf(farewell)} />
    );
  if (error) return <Shut title={t("The table did not load")} text={error} />;
  if (!room || !catalog || !game) {
    return (
      <main class="felt table-waiting">
        <Loading label={t("Finding the table…")} />
      </main>
    );
  }
  if (game.ref === freeRef) {
    const withDeck = { ...game, deck: room.setup.options?.deck ?? game.deck };
    return (
      <TableContext.Provider value={{ session, room, you: session.you.value, game: withDeck, catalog }}>
        <FreeTable feed={feed} />
      </TableContext.Provider>
    );
  }
  return (
    <TableContext.Provider value={{ session, room, you: session.you.value, game, catalog }}>
      {room.phase === "lobby" ? <Lobby /> : <Playing />}
    </TableContext.Provider>
  );
}

function Shut({ title, text }: { title: string; text: string }) {
  return (
    <Page title={title} lead={text} width="narrow">
      <div class="row">
        <a class="button primary" href="/">
          {t("Go to the front page")}
        </a>
        <Button onClick={() => location.reload()}>{t("Try again")}</Button>
      </div>
    </Page>
  );
}
