import "./learn.css";
import { useEffect, useState } from "preact/hooks";
import type { Lesson } from "../../api/learn.gen";
import type { GameInfo } from "../../api/wire.gen";
import { Board } from "../../boards";
import { useKeys } from "../../boards/kit/keys";
import { Markup } from "../../boards/kit/markup";
import { messageOf } from "../../lib/api";
import { t } from "../../lib/language";
import { Button, Dialog, Icon, IconButton, Loading, toast, useTitle } from "../../ui";
import { Figures } from "../rules/figures";
import RulesPanel from "../rules/panel";
import { Coach, names, Said } from "./coach";
import { keptMoves, Sitting } from "./sitting";

interface LessonProps {
  game: GameInfo;
  lesson: Lesson;
}

/** A lesson, which takes the whole screen as a table does. */
export function Classroom({ game, lesson }: LessonProps) {
  const [sitting, setSitting] = useState<{ current: Sitting; number: number }>();
  const [reading, setReading] = useState(false);
  const [resuming, setResuming] = useState(() => keptMoves() !== undefined);
  const current = sitting?.current;
  const begin = () =>
    setSitting({ current: new Sitting(game.name, lesson.opening), number: (sitting?.number ?? 0) + 1 });
  const due = current && !current.watching.value && !current.frame.value.result;
  const help = () => {
    if (due) current.helped.value = true;
  };
  useTitle(t("Learn {title}", { title: game.title }));
  useEffect(() => {
    const moves = keptMoves();
    if (!moves) return;
    Sitting.resume(game.name, lesson.opening, moves)
      .then(
        (resumed) => setSitting({ current: resumed, number: 1 }),
        (error) => toast(messageOf(error), "error"),
      )
      .finally(() => setResuming(false));
  }, []);
  useEffect(() => {
    current?.begin();
    return () => current?.stop();
  }, [current]);
  useKeys((key) => {
    if (key === "h") help();
    if (key === "?") setReading(true);
  });

  return (
    <main class="lesson felt">
      <div class="lesson-bar">
        <a class="button quiet icon-only" href="/learn" aria-label={t("All lessons")} title={t("All lessons")}>
          <Icon name="back" />
        </a>
        <h1>{t("Learn {title}", { title: game.title })}</h1>
        {current && <IconButton icon="hint" label={t("Hint")} aria-disabled={!due} onClick={help} />}
        {current && <IconButton icon="rotate" label={t("Start again")} onClick={begin} />}
        <IconButton icon="book" label={t("Rules")} onClick={() => setReading(true)} />
      </div>
      {sitting ? (
        <Stage key={sitting.number} game={game} lesson={lesson} sitting={sitting.current} />
      ) : resuming ? (
        <Loading />
      ) : (
        <Welcome lesson={lesson} onBegin={begin} />
      )}
      {reading && (
        <Dialog title={t("Rules of {title}", { title: game.title })} onClose={() => setReading(false)} wide>
          <RulesPanel game={game.name} options={lesson.options} learning />
        </Dialog>
      )}
    </main>
  );
}

function Welcome({ lesson, onBegin }: { lesson: Lesson; onBegin(): void }) {
  return (
    <div class="lesson-welcome">
      <section class="paper stack" aria-label={t("Before you start")}>
        <p class="lesson-aim">
          <Markup text={lesson.aim} />
        </p>
        <Figures figures={lesson.figures} />
        <Button kind="primary" class="large" onClick={onBegin}>
          {t("Deal the cards")}
        </Button>
      </section>
    </div>
  );
}

function Stage({ game, lesson, sitting }: LessonProps & { sitting: Sitting }) {
  const players = names().map((name, i) => ({ seat: i + 1, name, bot: i > 0 }));
  const progress = sitting.progress.value;
  const watching = sitting.watching.value;
  const refusal = sitting.refusal.value;
  // The first move is always pointed out: it also teaches how to move.
  const pointing = !watching && (sitting.helped.value || progress === lesson.opening);
  const { view, events, turn, step, result } = sitting.frame.value;
  // A refusal lies over the board, so it gives way to the next try.
  const dismiss = ({ target }: PointerEvent) => {
    if (target instanceof Element && target.closest(".board")) sitting.refusal.value = undefined;
  };
  return (
    <>
      <Coach game={game} lesson={lesson} sitting={sitting} />
      <div class="lesson-stage" onPointerDownCapture={dismiss}>
        <Board
          game={game.name}
          {...{ view, events, turn, step, result, players }}
          seat={1}
          legal={watching ? [] : progress.legal}
          options={lesson.options}
          hint={pointing ? progress.hint : undefined}
          pending={sitting.pending.value}
          play={(move) => sitting.play(move)}
        />
        <div role="alert">
          {refusal && (
            <p key={typeof refusal === "string" ? refusal : refusal.text} class="lesson-refusal paper">
              <Icon name="warning" />
              <span>
                <Said game={game} text={refusal} terms />
              </span>
            </p>
          )}
        </div>
      </div>
    </>
  );
}
