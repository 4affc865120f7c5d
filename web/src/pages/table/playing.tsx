import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useKeys } from "../../boards/kit/keys";
import { Markup } from "../../boards/kit/markup";
import { useMixedThemes } from "../../cards";
import { authored, rich, t } from "../../lib/language";
import { classes } from "../../lib/words";
import { Button, IconButton, Logo } from "../../ui";
import { Announcer } from "./announcer";
import { Chat, Log, useUnread } from "./chat";
import { useTable } from "./context";
import { useCues } from "./cues";
import { type Hands, useHands } from "./curtain";
import { Meanwhile } from "./meanwhile";
import { LinkBanner, Sidelines } from "./notices";
import { Outcome } from "./outcome";
import { OpenPanel, type Panel } from "./panels";
import { Primer, useNewcomer } from "./primer";
import { dueSeats } from "./session";
import { Door } from "./sit";
import { muted } from "./sound";
import { Stage } from "./stage";

/** A table from its first deal on. */
export function Playing() {
  const { session, room, game, you, company } = useTable();
  const [panel, setPanel] = useState<Panel>();
  const update = session.update.value;
  const { newcomer, moved } = useNewcomer();
  const shutOut = !update && you.seats.length === 0 && room.setup.settings?.noSpectators;
  const hands = useHands();
  useCues();
  useMixedThemes(room.setup.settings?.mixedDesigns ? room.id : undefined);
  return (
    <div class="table">
      <main class="table-cloth felt">
        <Bar panel={panel} open={setPanel} hands={hands} />
        {session.log.missed.value ? (
          <Meanwhile />
        ) : newcomer && !moved ? (
          <Button kind="quiet" class="table-welcome" icon="book" onClick={() => setPanel("rules")}>
            {rich("First game? <u>How to play</u>", { u: (words) => <u>{words}</u> })}
          </Button>
        ) : (
          // In a race the board says all that there is time to read.
          !game.realTime && <Ticker />
        )}
        <div class="table-stage">
          {update && <Stage key={update.game} update={update} hands={hands} />}
          {shutOut && <Door />}
          {update?.result && room.phase !== "playing" && <Outcome result={update.result} number={update.game} />}
        </div>
        {!shutOut && <Sidelines />}
        <LinkBanner />
      </main>
      <aside class="table-side" aria-label={t("Moves and chat")}>
        <details class="table-primer" open={newcomer}>
          <summary>{t("How to play")}</summary>
          <Primer />
        </details>
        <h2>{t("Moves")}</h2>
        <Log />
        {(company || session.chat.value.length > 0) && (
          <>
            <h2>{t("Chat")}</h2>
            <Chat />
          </>
        )}
      </aside>
      {panel && <OpenPanel panel={panel} onClose={() => setPanel(undefined)} />}
      <Announcer />
    </div>
  );
}

function Bar({ panel, open, hands }: { panel?: Panel; open: (panel: Panel) => void; hands: Hands }) {
  const { session, room, game, you, send } = useTable();
  const { goal, hints } = room.setup.settings ?? {};
  const seat = hands.sight?.seat ?? 0;
  const unread = useUnread(panel === "talk");
  const number = room.score.games.length + (room.phase === "playing" ? 1 : 0);
  const hinting = hints && you.seats.length > 0 && !game.realTime;
  const due = dueSeats(session.update.value).includes(seat);
  const thinking = session.hinting.value;
  const hint = () => (session.hinting.value = thinking || send({ type: "hint", seat }));
  useKeys((key) => {
    if (key === "h" && hinting && due) hint();
    if (key === "?") open("rules");
  });
  return (
    <div class="table-bar">
      <Logo />
      <div class="table-title">
        <h1 {...(game.written && authored)}>{game.title}</h1>
        {goal ? (
          <p>
            {game.byPoints
              ? rich("Game {number}, <goal>to {n, plural, one {# point} other {# points}}</goal>", {
                  number,
                  n: goal,
                  goal: unbroken,
                })
              : rich("Game {number}, <goal>to {n, plural, one {# win} other {# wins}}</goal>", {
                  number,
                  n: goal,
                  goal: unbroken,
                })}
          </p>
        ) : null}
      </div>
      {hands.open && <IconButton class="table-hide" icon="eye" label={t("Hide my cards")} onClick={hands.hide} />}
      {hinting && (
        <IconButton
          icon="hint"
          label={t("Hint")}
          class={classes("table-hint", thinking && "table-thinking")}
          disabled={!due}
          onClick={hint}
        />
      )}
      <IconButton icon="book" label={t("Rules")} onClick={() => open("rules")} />
      <IconButton
        class={classes("table-talk", unread && "unread")}
        icon="chat"
        label={unread ? t("Moves and chat, new message") : t("Moves and chat")}
        onClick={() => open("talk")}
      />
      <IconButton icon="people" label={t("Players and invitation")} onClick={() => open("table")} />
      <IconButton
        class="table-mute"
        icon={muted.value ? "mute" : "sound"}
        label={muted.value ? t("Turn sound on") : t("Mute")}
        onClick={() => (muted.value = !muted.value)}
      />
      <IconButton icon="settings" label={t("Settings")} onClick={() => open("settings")} />
    </div>
  );
}

function unbroken(words: ComponentChildren) {
  return <span class="table-goal">{words}</span>;
}

/** The last two lines of the log, where there is no room for all of it. */
function Ticker() {
  const { session } = useTable();
  return (
    <div class="ticker" aria-hidden="true">
      {session.log.lines.value.slice(-2).map(({ id, text, names, you }) => (
        <p key={id}>
          <Markup text={text} names={names} you={you} />
        </p>
      ))}
    </div>
  );
}
