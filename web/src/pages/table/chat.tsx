import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Reaction, Said } from "../../api/wire.gen";
import { Markup } from "../../boards/kit/markup";
import { boards } from "../../boards/list";
import { playerName } from "../../lib/identity";
import { t } from "../../lib/language";
import { classes } from "../../lib/words";
import { IconButton } from "../../ui";
import { useTable } from "./context";

const reactions = (): Record<Reaction, [emoji: string, words: string]> => ({
  hello: ["👋", t("Hello")],
  nice: ["👏", t("Well played")],
  wow: ["😮", t("Wow")],
  oops: ["🙈", t("Oops")],
  laugh: ["😄", t("Ha ha")],
  thinking: ["🤔", t("Thinking")],
  thanks: ["🙏", t("Thanks")],
});

const maxChatLength = 300;
const remarkMillis = 4500;

export function wordsOf({ text, reaction }: Said): string {
  return text ?? (reaction && reactions()[reaction]?.join(" ")) ?? "";
}

/** What each seat has said in the last few seconds. */
export function useRemarks(): Record<number, Said | undefined> {
  const { session } = useTable();
  const [remarks, setRemarks] = useState<Record<number, Said | undefined>>({});
  useEffect(
    () =>
      session.watch((said) => {
        if (said.type !== "said") return;
        setRemarks((old) => ({ ...old, [said.seat]: said }));
        setTimeout(
          () => setRemarks((old) => (old[said.seat] === said ? { ...old, [said.seat]: undefined } : old)),
          remarkMillis,
        );
      }),
    [session],
  );
  return remarks;
}

export function useUnread(reading: boolean): boolean {
  const { session } = useTable();
  const [unread, setUnread] = useState(false);
  useEffect(() => {
    if (reading) return setUnread(false);
    return session.watch((message) => {
      if (message.type === "said" && message.text) setUnread(true);
    });
  }, [session, reading]);
  return unread;
}

export function Chat({ onReact }: { onReact?: () => void }) {
  const { session, send, you } = useTable();
  const [text, setText] = useState("");
  const name = you.seats.length > 0 ? undefined : playerName.value || t("Guest");
  const chat = session.chat.value;
  return (
    <div class="chat">
      <Scroller label={t("Chat")} latest={chat.at(-1)}>
        {chat.length === 0 && <li class="muted">{t("Nobody has said anything yet.")}</li>}
        {chat.map((said, i) => (
          <li key={i}>
            <bdi class="mention-name">{said.name}</bdi>
            {said.seat === 0 && <span class="muted"> {t("(watching)")}</span>} <bdi>{wordsOf(said)}</bdi>
          </li>
        ))}
      </Scroller>
      <div class="chat-reactions">
        {Object.entries(reactions()).map(([reaction, [emoji, words]]) => (
          <button
            key={reaction}
            type="button"
            class="button quiet icon-only"
            aria-label={words}
            title={words}
            onClick={() => send({ type: "say", name, reaction: reaction as Reaction }) && onReact?.()}
          >
            {emoji}
          </button>
        ))}
      </div>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (text.trim() && send({ type: "say", name, text })) setText("");
        }}
      >
        <input
          aria-label={t("Message")}
          placeholder={t("Say something")}
          dir="auto"
          autocomplete="off"
          enterkeyhint="send"
          maxLength={maxChatLength}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <IconButton type="submit" icon="send" label={t("Send")} />
      </form>
    </div>
  );
}

export function Log() {
  const { session, game } = useTable();
  const lines = session.log.lines.value;
  const own = boards.get(game.ref)?.ownWords?.();
  return (
    <Scroller label={t("Moves")} latest={lines.at(-1)}>
      {lines.map(({ id, text, seat, names, you }, i) => (
        <li key={id} class={classes(seat !== lines[i - 1]?.seat && "opens")}>
          <Markup text={text} names={names} you={you} own={own} terms />
        </li>
      ))}
    </Scroller>
  );
}

/** A list that keeps its end in sight, unless the reader has scrolled back. */
export function Scroller({ label, latest, children }: { label: string; latest: unknown; children: ComponentChildren }) {
  const ref = useRef<HTMLOListElement>(null);
  const following = useRef(true);
  const follow = () => void (following.current && ref.current?.scrollTo(0, ref.current.scrollHeight));
  useLayoutEffect(follow, [latest]);
  // In a dialog there is no height to scroll until it has opened.
  useEffect(follow, []);
  return (
    <ol
      ref={ref}
      class="scroller plain-list"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
      tabIndex={0}
      onScroll={({ currentTarget: list }) => {
        following.current = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
      }}
    >
      {children}
    </ol>
  );
}
