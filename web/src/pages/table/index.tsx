import "./table.css";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Markup } from "../../boards/kit/markup";
import { useGames } from "../../lib/games";
import { forgetTable } from "../../lib/identity";
import type { PageProps } from "../../lib/router";
import { Button, Loading, Page, toast } from "../../ui";
import { TableContext } from "./context";
import { Lobby } from "./lobby";
import { Playing } from "./playing";
import { Session } from "./session";

export default function TablePage({ path }: PageProps) {
  const id = path[0] ?? "";
  const claims = useRef<string>(undefined);
  claims.current = takeClaim() ?? claims.current;
  return <Connected key={`${id} ${claims.current}`} id={id} claim={claims.current} />;
}

/** Takes a seat's key out of the address, so that copying the address cannot give it away. */
function takeClaim(): string | undefined {
  const key = new URLSearchParams(location.hash.slice(1)).get("claim");
  if (key) history.replaceState(null, "", location.pathname);
  return key ?? undefined;
}

function Connected({ id, claim }: { id: string; claim?: string }) {
  const session = useMemo(() => new Session(id, claim), [id, claim]);
  const room = session.room.value;
  const farewell = session.farewell.value;
  const { data: catalog, error } = useGames();

  useEffect(() => () => session.close(), [session]);
  useEffect(
    () =>
      session.watch((message) => {
        if (message.type !== "refused" || message.id) return;
        // Whoever moves without waiting for their hint has no more use for it.
        if (message.request === "hint" && message.code === "stale") return;
        toast(<Markup text={message.text} names={session.room.value?.seats.map(({ name }) => name)} />, "error");
      }),
    [session],
  );
  useEffect(() => {
    if (farewell?.code === "not-found" || farewell?.code === "removed") forgetTable(id);
  }, [farewell, id]);

  if (farewell)
    return (
      <Shut
        title={farewell.code === "not-found" ? "No such table" : "This table is closed to you"}
        text={farewell.text}
      />
    );
  if (error) return <Shut title="The table did not load" text={error} />;
  const game = catalog?.games.find(({ name }) => name === room?.setup.game);
  if (!room || !catalog || !game) {
    return (
      <main class="felt table-waiting">
        <Loading label="Finding the table…" />
      </main>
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
          Go to the front page
        </a>
        <Button onClick={() => location.reload()}>Try again</Button>
      </div>
    </Page>
  );
}
