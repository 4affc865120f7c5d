import { useEffect, useRef } from "preact/hooks";
import type { Lesson } from "../../api/learn.gen";
import type { GameInfo } from "../../api/wire.gen";
import { Markup } from "../../boards/kit/markup";
import { boards } from "../../boards/list";
import { useGames } from "../../lib/games";
import { t } from "../../lib/language";
import type { Told } from "../../lib/told";
import { classes } from "../../lib/words";
import { playNow } from "../../setup/open";
import { Button, Icon } from "../../ui";
import { learnt } from "./progress";
import type { Sitting } from "./sitting";

export const names = () => [t("You"), t("Tutor")];

/** What the rules say of a move, in the names that the board shows. */
export function Said({ game, text, terms }: { game: GameInfo; text: string | Told; terms?: boolean }) {
  return <Markup text={text} own={boards.get(game.name)?.ownWords?.()} names={names()} you={1} terms={terms} />;
}

interface CoachProps {
  game: GameInfo;
  lesson: Lesson;
  sitting: Sitting;
}

/** Says what to do now, and what the tutor has just done. */
export function Coach({ game, lesson, sitting }: CoachProps) {
  const root = useRef<HTMLElement>(null);
  const watching = sitting.watching.value;
  const at = sitting.progress.value.step;
  const step = lesson.steps[at];
  const won = !step;
  // The button that led here, or the last card, is gone: the keyboard carries on from these words.
  useEffect(() => root.current?.focus({ preventScroll: true }), [won]);

  return (
    <section ref={root} tabIndex={-1} class={classes("lesson-coach", won && "won")} aria-label={t("Lesson")}>
      <div class="lesson-card paper">
        <progress max={lesson.steps.length} value={at} aria-label={t("Steps done")} />
        {step ? (
          // Every step lies in the same place, so that the board never moves when the words change.
          <div class="lesson-steps" aria-live="polite">
            {lesson.steps.map(({ title, text }, i) => (
              <div key={i} hidden={watching || i !== at}>
                <h2>
                  {title}{" "}
                  <small class="muted nowrap">{t("{at} of {last}", { at: i + 1, last: lesson.steps.length })}</small>
                </h2>
                <p>
                  <Markup text={text} names={names()} terms />
                </p>
              </div>
            ))}
            {watching && (
              <p class="lesson-watch">
                {sitting.progress.value === lesson.opening
                  ? t("The tutor begins.")
                  : t("Well done. Now watch the tutor.")}
              </p>
            )}
          </div>
        ) : (
          <Farewell game={game} lesson={lesson} />
        )}
      </div>
      {!won && (
        <div class="lesson-told" role="log">
          {sitting.told.value.map((text, i) => (
            <p key={`${at} ${i}`}>
              <Said game={game} text={text} />
            </p>
          ))}
        </div>
      )}
    </section>
  );
}

function Farewell({ game, lesson }: Omit<CoachProps, "sitting">) {
  const next = useGames().data?.games.find(({ name }) => name !== game.name && !learnt.value.includes(name));
  useEffect(() => {
    if (!learnt.value.includes(game.name)) learnt.value = [...learnt.value, game.name];
  }, [game]);
  return (
    <div class="stack">
      <h2>
        <Icon name="crown" /> {t("You won!")}
      </h2>
      <p>
        <Markup text={lesson.farewell} names={names()} terms />
      </p>
      <div class="row">
        <Button kind="primary" icon="play" onClick={() => playNow(game.name)}>
          {t("Play a bot")}
        </Button>
        {next && (
          <a class="button" href={`/learn/${next.name}`}>
            {t("Learn {title}", { title: next.title })}
          </a>
        )}
      </div>
    </div>
  );
}
