// How a player learns what others do: in a line, by sound, through a screen reader, and by cards held up to them.
import { useEffect, useState } from "preact/hooks";
import type { FreeLine } from "../../../api/wire.gen";
import { Line } from "../../../boards/free/line";
import { pileOf } from "../../../boards/free/scene";
import { Card } from "../../../boards/kit/card";
import { cardName } from "../../../boards/kit/cards";
import { t } from "../../../lib/language";
import { IconButton, toast, useTitle } from "../../../ui";
import { useTable } from "../context";
import { useSoundAllowed } from "../cues";
import { sound } from "../sound";
import type { Play } from "./play";

/** The last two lines, but for passing the turn, which the seats show. */
export function Ticker({ play }: { play: Play }) {
  const lines = play.feed.lines.value;
  const latest = lines.filter(({ kind }) => kind !== "pass").slice(-2);
  return (
    <div class="ticker" aria-hidden="true">
      {latest.map((line) => (
        <p key={line.step}>
          <Line line={line} />
        </p>
      ))}
    </div>
  );
}

export function News({ play }: { play: Play }) {
  const { session, game } = useTable();
  const [told, setTold] = useState<FreeLine[]>([]);
  const [shown, setShown] = useState<FreeLine[]>([]);
  const { view } = play;
  useSoundAllowed();
  useTitle(view.seat > 0 && view.turn === view.seat ? t("● Your turn · {title}", { title: game.title }) : game.title);

  function hear(line: FreeLine) {
    const { kind, seat, cards = [] } = line;
    const own = seat === play.view.seat;
    const pile = pileOf(play.view, line.pile);
    if (kind === "search" && own && pile) play.asking.value = { for: "search", pile, cards };
    if (cards.length > 0 && (kind === "peek" || (kind.startsWith("show") && !own)))
      setShown((old) => [...old.filter((other) => other.seat !== seat), line]);
    if (kind === "gather-all") setShown([]);
    if (kind === "undo" && (line.saw || line.allSaw)) toast(<Line line={line} />);
    if (kind === "pass" && line.other === play.view.seat && !own) sound("turn");
    else if (line.pile || line.from) sound("card");
  }
  useEffect(
    () =>
      session.watch((message) => {
        if (message.type === "said" && message.seat !== play.view.seat) sound("chat");
        if (message.type !== "free" || message.whole) return;
        setTold((old) => [...old, ...message.lines].slice(-30));
        for (const line of message.lines) hear(line);
      }),
    [session, play],
  );

  return (
    <>
      <div class="visually-hidden" role="log" aria-live="polite" aria-label={t("Moves")}>
        {told.map((line) => (
          <p key={line.step}>
            <Line line={line} lines={told} />
          </p>
        ))}
      </div>
      {shown.length > 0 && (
        <section class="paper free-shown" aria-label={t("Cards shown to you")}>
          <IconButton icon="close" label={t("Close")} onClick={() => setShown([])} />
          {shown.map((line) => (
            <div key={line.step}>
              <p>
                <Line line={{ ...line, cards: [] }} />
              </p>
              <ul class="plain-list">
                {line.cards?.map((card, i) => (
                  <li key={i} aria-label={cardName(card)}>
                    <Card card={card} />
                  </li>
                ))}
              </ul>
            </div>
          ))}
        </section>
      )}
    </>
  );
}
