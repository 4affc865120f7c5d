import { Fragment } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Frame, Played } from "../../api/learn.gen";
import { Markup } from "../../boards/kit/markup";
import { t } from "../../lib/language";
import { changesAt, namesAt } from "./cast";

/** Whether anything is said of the move that led to a position. Of the end of a turn, nothing is. */
export function isTold(frame?: Frame): boolean {
  return frame?.events.some(({ text }) => text) ?? false;
}

/** What is said of it. */
export function Events({ frame, names, terms }: { frame?: Frame; names: string[]; terms?: boolean }) {
  return (frame?.events ?? [])
    .filter(({ text }) => text)
    .map((event, i) => (
      <Fragment key={i}>
        {i > 0 && " "}
        <Markup text={event} names={names} terms={terms} />
      </Fragment>
    ));
}

/** Tells of the changes of player that came just before a move. */
export function Changes({ played, move }: { played: Played; move: number }) {
  return (
    <>
      {changesAt(played, move).map(({ from, to }, i) => (
        <i key={i}>
          <Markup text={t("{name} took over from {before}.", { name: "{1}", before: "{2}" })} names={[to, from]} />{" "}
        </i>
      ))}
    </>
  );
}

interface MovesProps {
  frames: Frame[];
  played: Played;
  at: number;
  go(to: number): void;
}

/** The whole game in words. It keeps the current move in sight, which is its one stop for the Tab key. */
export function Moves({ frames, played, at, go }: MovesProps) {
  const list = useRef<HTMLOListElement>(null);
  const rows = useMemo(
    () =>
      frames.flatMap((frame, n) => {
        if (n > 0 && !isTold(frame) && changesAt(played, n).length === 0) return [];
        const words = (
          <>
            <Changes played={played} move={n} />
            {n === 0 ? t("The deal.") : <Events frame={frame} names={namesAt(played, n)} />}
          </>
        );
        return { n, words };
      }),
    [frames],
  );
  const current = rows.findLast(({ n }) => n <= at)?.n;
  useLayoutEffect(() => {
    const row = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (!row || !list.current) return;
    if (list.current.contains(document.activeElement)) row.focus({ preventScroll: true });
    // Not scrollIntoView, which would move the page as well.
    const { scrollTop, clientHeight } = list.current;
    const hidden = row.offsetTop < scrollTop || row.offsetTop + row.offsetHeight > scrollTop + clientHeight;
    if (hidden) list.current.scrollTop = row.offsetTop - clientHeight / 2;
  }, [current]);
  return (
    <ol ref={list} class="replay-moves plain-list" aria-label={t("Moves")}>
      {rows.map(({ n, words }) => (
        <li key={n}>
          <button type="button" tabIndex={n === current ? 0 : -1} aria-current={n === current} onClick={() => go(n)}>
            <span class="muted">{n || ""}</span>
            <span>{words}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}
