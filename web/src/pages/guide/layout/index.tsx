import "./layout.css";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Verdict } from "../../../api/guide.gen";
import { factsOfDeck } from "../../../boards/kit/cards";
import type { Deck } from "../../../cards";
import { DeckChoice } from "../../../cards/deck-choice";
import { Glossed } from "../../../glossary";
import { t } from "../../../lib/language";
import { navigate, type PageProps } from "../../../lib/router";
import { classes } from "../../../lib/words";
import { Icon, Loading, Notice } from "../../../ui";
import { keyOf } from "../../../ui/keys";
import { Unkept } from "../../../ui/shelf";
import { useAnswer } from "../answer";
import { Frame, tools } from "../frame";
import { Arrangements, CardBar, Help, Sharing } from "./controls";
import { Desk, layouts } from "./desk";
import { MyLayouts } from "./mine";
import { Cloth } from "./surface";

export default function LayoutPage({ path, query }: PageProps) {
  const deck: Deck = path[0] === "nockwood" ? "nockwood" : "nogame";
  const cards = factsOfDeck(deck).map(({ card }) => card);
  const ready = cards.length > 0 && layouts[deck].ready;
  const desk = useMemo(() => (ready ? new Desk(deck, cards, query.get("cards")) : undefined), [deck, ready, query]);
  return <Frame title={tools()[1].title}>{desk ? <Room desk={desk} /> : <Loading />}</Frame>;
}

function Room({ desk }: { desk: Desk }) {
  const settled = desk.settled.value;
  const { data: verdict, error, fresh } = useAnswer<Verdict>("/guide/layout", { deck: desk.deck, cards: settled });
  useLayoutEffect(() => {
    const undo = (event: KeyboardEvent) => keyOf(event) === "z" && (event.ctrlKey || event.metaKey) && desk.undo();
    addEventListener("keydown", undo);
    return () => removeEventListener("keydown", undo);
  }, [desk]);
  return (
    <div class="stack">
      {desk.damaged && (
        <Notice kind="error">{t("This link holds no layout: it may have been cut short. Ask for it again.")}</Notice>
      )}
      <Unkept shelf={desk.work.shelf} what={t("your layout")}>
        {t("Copy its link to keep it.")}
      </Unkept>
      <div class="guide-layout">
        <div class="felt guide-desk">
          <p class={classes("guide-verdict", verdict?.solved && "solved")} role="status" aria-busy={!fresh && !error}>
            {verdict?.solved && <Icon name="crown" />}
            {error ?? verdict?.says}
          </p>
          <progress aria-label={t("Puzzle")} value={verdict?.done ?? 0} max={verdict?.goal ?? 1} />
          <Cloth desk={desk} verdict={fresh ? verdict : undefined} />
          <CardBar desk={desk} />
        </div>
        <div class="stack">
          <Arrangements desk={desk} />
          <p class="small">
            <b>{t("The puzzle.")}</b> <Glossed text={verdict?.puzzle ?? ""} here />
          </p>
          <DeckChoice deck={desk.deck} onChange={(deck) => navigate(`/guide/layout/${deck}`, { replace: true })} />
          <MyLayouts desk={desk} />
          <Sharing desk={desk} />
          <Help />
        </div>
      </div>
    </div>
  );
}
