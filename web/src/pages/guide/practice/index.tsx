import "./practice.css";
import { useState } from "preact/hooks";
import type { Drill } from "../../../api/guide.gen";
import { Glossed } from "../../../glossary";
import { useApi } from "../../../lib/api";
import { t } from "../../../lib/language";
import { navigate, type PageProps } from "../../../lib/router";
import { Button, Loading, Notice, Segmented } from "../../../ui";
import { Frame, tools } from "../frame";
import { Reactions, Result, Streak } from "./figures";
import type { Reply } from "./progress";
import { Round } from "./round";

const drills = () =>
  [
    { value: "scale", label: t("Next in Scale") },
    { value: "key", label: t("Name the Key") },
    { value: "match", label: t("Match", {}, "drill: two cards that match") },
    { value: "stagger", label: t("Stagger") },
  ] as const;

export default function PracticePage({ path }: PageProps) {
  const name = (drills().find(({ value }) => value === path[0]) ?? drills()[0]).value;
  return (
    <Frame title={tools()[2].title}>
      <div class="guide-practice">
        <Segmented
          label={t("Drill")}
          hideLabel
          value={name}
          choices={drills()}
          onChange={(drill) => navigate(`/guide/practice/${drill}`, { replace: true })}
        />
        <Rounds key={name} name={name} />
      </div>
    </Frame>
  );
}

/** The server deals fresh questions for each round. */
function Rounds({ name }: { name: string }) {
  const [round, setRound] = useState(1);
  const { data: drill, error } = useApi<Drill>(`/guide/drills/${name}?round=${round}`);
  const [replies, setReplies] = useState<Reply[]>();
  function again() {
    setReplies(undefined);
    setRound(round + 1);
  }
  return (
    <>
      <div class="felt guide-cloth guide-drill">
        {replies ? (
          <Result replies={replies} onAgain={again} />
        ) : drill ? (
          <Round key={round} name={name} drill={drill} warm={round > 1} onEnd={setReplies} />
        ) : error ? (
          <div class="stack">
            <Notice kind="error">{error}</Notice>
            <Button onClick={again}>{t("Try again")}</Button>
          </div>
        ) : (
          <Loading />
        )}
      </div>
      <div class="stack">
        <Streak name={name} />
        {drill?.bots && <Reactions name={name} bots={drill.bots} />}
        <p class="small muted">
          <Glossed text={drill?.tip ?? ""} here />
        </p>
      </div>
    </>
  );
}
