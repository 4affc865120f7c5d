import "./free.css";
import { useMemo } from "preact/hooks";
import { useKeys } from "../../../boards/kit/keys";
import { t } from "../../../lib/language";
import { classes } from "../../../lib/words";
import { IconButton, Loading, Logo } from "../../../ui";
import { Announcer } from "../announcer";
import { Chat, useUnread } from "../chat";
import { useTable } from "../context";
import { Asking as Askers, LinkBanner } from "../notices";
import { TalkDialog } from "../talk";
import { MoreDialog } from "./action-bar";
import { AreaDialog, CountDialog, SearchDialog, SeatDialog } from "./dialogs";
import type { Feed } from "./feed";
import { Join } from "./join";
import { Log, MenuDialog, PeopleDialog, SetUpDialog } from "./menu";
import { Ticker } from "./news";
import { NoteDialog } from "./note";
import { type Asking, Play } from "./play";
import { Stage } from "./stage";

/** A table with cards and no rules. */
export default function FreeTable({ feed }: { feed: Feed }) {
  const { room, you } = useTable();
  const play = useMemo(() => new Play(feed), [feed]);
  const seated = you.seats.length > 0;
  const canWatch = seated || you.host || !room.setup.settings?.noSpectators;
  const view = canWatch ? feed.update.value?.view : undefined;
  const unread = useUnread(play.asking.value?.for === "talk");
  return (
    <div class="table free-table">
      <main class="table-cloth felt">
        <Bar play={view && play} unread={unread} />
        {view && <Ticker play={play} />}
        <div class="table-stage">{view ? <Stage play={play} /> : canWatch && <Loading />}</div>
        <div class="table-foot">
          <div role="status">{you.host && <Askers />}</div>
          {!seated && (
            <Join
              canWatch={canWatch}
              held={view?.players.filter(({ cards }) => cards > 0).map(({ seat }) => seat) ?? []}
            />
          )}
        </div>
        <LinkBanner />
      </main>
      {view && (
        <aside class="table-side" aria-label={t("Moves and chat")}>
          <h2>{t("Moves")}</h2>
          <Log feed={feed} />
          <h2>{t("Chat")}</h2>
          <Chat />
        </aside>
      )}
      {view && <OpenDialog play={play} unread={unread} />}
      <Announcer />
    </div>
  );
}

function Bar({ play, unread }: { play?: Play; unread: boolean }) {
  const { game } = useTable();
  const open = (asking: Asking) => () => {
    if (play) play.asking.value = asking;
  };
  const canUndo = play && play.view.seat > 0 && play.view.undo > 0;
  const undo = () => canUndo && play.finish({ do: "undo" });
  useKeys((key) => key === "z" && undo());
  return (
    <div class="table-bar">
      <Logo />
      <div class="table-title">
        <h1>{game.title}</h1>
      </div>
      {play && (
        <>
          <IconButton icon="undo" label={t("Undo")} aria-disabled={!canUndo} onClick={undo} />
          <IconButton icon="book" label={t("The rules so far")} onClick={open({ for: "note" })} />
          <IconButton
            class={classes("table-talk", unread && "unread")}
            icon="chat"
            label={unread ? t("Moves and chat, new message") : t("Moves and chat")}
            onClick={open({ for: "talk" })}
          />
          <IconButton icon="people" label={t("Players and invitation")} onClick={open({ for: "people" })} />
          <IconButton icon="menu" label={t("This table")} onClick={open({ for: "menu" })} />
        </>
      )}
    </div>
  );
}

function OpenDialog({ play, unread }: { play: Play; unread: boolean }) {
  const asking = play.asking.value;
  const asked = { play, onClose: () => (play.asking.value = undefined) };
  switch (asking?.for) {
    case "more":
      return <MoreDialog {...asked} />;
    case "deal":
    case "draw":
      return <CountDialog {...asked} verb={asking.for} pile={asking.pile} />;
    case "search":
      return <SearchDialog {...asked} pile={asking.pile} cards={asking.cards} />;
    case "seat":
      return <SeatDialog {...asked} seat={asking.seat} />;
    case "area":
      return <AreaDialog {...asked} area={asking.area} />;
    case "note":
      return <NoteDialog {...asked} />;
    case "talk":
      return <TalkDialog log={<Log feed={asked.play.feed} />} chatFirst={unread} onClose={asked.onClose} />;
    case "people":
      return <PeopleDialog {...asked} />;
    case "menu":
      return <MenuDialog {...asked} />;
    case "set-up":
      return <SetUpDialog {...asked} />;
    default:
      return null;
  }
}
