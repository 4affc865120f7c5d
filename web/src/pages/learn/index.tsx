import type { Lesson } from "../../api/learn.gen";
import type { GameInfo } from "../../api/wire.gen";
import { useApi } from "../../lib/api";
import { list, t } from "../../lib/language";
import type { PageProps } from "../../lib/router";
import { Icon, Loading, Notice, Page } from "../../ui";
import { Shelf } from "../rules/shelf";
import { Classroom } from "./classroom";
import { learnt } from "./progress";

export default function LearnPage({ path: [name] }: PageProps) {
  return (
    <Shelf
      title={t("Learn by playing")}
      lead={t(
        "Each lesson is one short game, on the real board with the real rules. A wrong move costs nothing: it tells you why.",
      )}
      name={name}
      buttons={(game) => <Buttons game={game} />}
      page={(game) => <Fetched key={game.ref} game={game} />}
    />
  );
}

function Buttons({ game }: { game: GameInfo }) {
  const done = learnt.value.includes(game.name);
  const label = done ? t("Done: go again") : t("Start the lesson");
  return (
    <>
      <a
        class={done ? "button" : "button primary"}
        href={`/learn/${game.name}`}
        aria-label={list([label, game.title], "unit")}
      >
        {done && <Icon name="check" />} {label}
      </a>
      <a class="button quiet" href={`/rules/${game.name}`} aria-label={t("Rules of {title}", { title: game.title })}>
        {t("Rules")}
      </a>
    </>
  );
}

function Fetched({ game }: { game: GameInfo }) {
  const { data: lesson, error } = useApi<Lesson>(`/games/${game.ref}/lesson`, { constant: true });
  if (lesson) return <Classroom game={game} lesson={lesson} />;
  if (!error) return <Loading />;
  return (
    <Page title={t("Learn {title}", { title: game.title })} width="narrow">
      <Notice kind="error">{error}</Notice>
    </Page>
  );
}
