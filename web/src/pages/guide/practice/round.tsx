import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Drill, Question } from "../../../api/guide.gen";
import { Card } from "../../../boards/kit/card";
import { cardName, factsOf } from "../../../boards/kit/cards";
import { harmonies } from "../../../cards";
import { Glossed } from "../../../glossary";
import { t } from "../../../lib/language";
import { classes } from "../../../lib/words";
import { Button, Icon } from "../../../ui";
import { type Reply, record, seconds } from "./progress";

/** Against the clock, the new card lies face down while "waiting". */
type Stage = { is: "ready" | "waiting" | "asked" } | { is: "answered"; choice: string; millis?: number };

const roundLength = 10;
const rightPauseMillis = 900;
/** The flip comes at no fixed beat, or one could answer to the rhythm. */
const flipDelay = () => 700 + 600 * Math.random();

interface RoundProps {
  name: string;
  drill: Drill;
  /** It follows another round, and needs no Start. */
  warm: boolean;
  onEnd: (replies: Reply[]) => void;
}

export function Round({ name, drill: { ask, questions, bots }, warm, onEnd }: RoundProps) {
  const opening: Stage = { is: bots ? "waiting" : "asked" };
  const [place, setPlace] = useState(0);
  const [stage, setStage] = useState<Stage>(bots && !warm ? { is: "ready" } : opening);
  const shownAt = useRef(0);
  const replies = useRef<Reply[]>([]);
  const root = useRef<HTMLDivElement>(null);
  const question = questions[place];
  const choice = stage.is === "answered" ? stage.choice : undefined;
  const right = choice === question?.answer;
  const stopped = stage.is === "ready" || (choice !== undefined && !right);

  function goOn() {
    if (stage.is === "answered" && place + 1 === roundLength) return onEnd(replies.current);
    if (stage.is === "answered") setPlace(place + 1);
    setStage(opening);
    root.current?.focus({ preventScroll: true });
    if (stopped) root.current?.scrollIntoView({ block: "nearest" });
  }

  function answer(choice: string | undefined, at: number) {
    if (stage.is !== "asked" || choice === undefined) return;
    // A finger that landed before the flip is no answer to it.
    if (bots && at < shownAt.current) return;
    const millis = bots && Math.round(at - shownAt.current);
    const reply = { right: choice === question?.answer, millis };
    replies.current.push(reply);
    record(name, reply);
    setStage({ is: "answered", choice, millis });
  }

  useLayoutEffect(() => {
    if (stage.is === "asked") shownAt.current = performance.now();
    if (stage.is !== "waiting" && !right) return;
    const timer = right ? setTimeout(goOn, rightPauseMillis) : setTimeout(() => setStage({ is: "asked" }), flipDelay());
    return () => clearTimeout(timer);
  }, [stage]);

  useEffect(() => {
    if (warm) root.current?.focus({ preventScroll: true });
  }, [warm]);

  useLayoutEffect(() => {
    function hear(event: KeyboardEvent) {
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      const onControl = event.target instanceof Element && event.target.closest("a, button:not(.guide-choice)");
      // Some layouts keep their digits behind Shift.
      const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
      if (digit) answer(question?.choices[Number(digit) - 1], event.timeStamp);
      if (event.key === "Enter" && stopped && !onControl) {
        event.preventDefault();
        goOn();
      }
    }
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  });

  if (!question) return null;
  return (
    <div ref={root} class="guide-round" tabIndex={-1} data-stage={stage.is}>
      <p class="guide-count">{t("Question {at} of {last}", { at: place + 1, last: roundLength })}</p>
      <h2>
        <Glossed text={ask} here />
      </h2>
      <Shown question={question} hidden={stage.is === "ready" || stage.is === "waiting"} timed={Boolean(bots)} />
      <fieldset class="guide-choices" aria-label={t("Answers")}>
        {question.choices.map((option, i) => (
          <Choice
            key={i}
            option={option}
            shortcut={i + 1}
            open={stage.is === "asked"}
            mark={
              choice === undefined
                ? undefined
                : option === question.answer
                  ? "right"
                  : option === choice
                    ? "wrong"
                    : "other"
            }
            onPress={(at) => answer(option, at)}
          />
        ))}
      </fieldset>
      <div class="guide-feedback">
        <p role="status">
          {stage.is === "ready" && t("If so, press that Harmony as fast as you can.")}
          {stage.is === "answered" &&
            (right ? (
              <b class="right">
                {stage.millis === undefined
                  ? t("Right.", {}, "a correct answer")
                  : t("Right, in {time}.", { time: seconds(stage.millis) })}
              </b>
            ) : (
              <>
                <b class="wrong">{t("No.")}</b> {question.why}
              </>
            ))}
        </p>
        {stopped && (
          <Button kind="primary" onClick={goOn}>
            {stage.is === "ready" ? t("Start") : t("Next")}
          </Button>
        )}
      </div>
    </div>
  );
}

function Shown({ question: { shown }, hidden, timed }: { question: Question; hidden: boolean; timed: boolean }) {
  return (
    <div class="guide-shown" aria-live="polite" aria-atomic="true">
      {shown.map((card, i) => {
        const faceDown = hidden && i === shown.length - 1;
        return (
          <figure key={i}>
            <span role="img" aria-label={faceDown ? t("Face-down card") : cardName(card)}>
              <Card card={faceDown ? undefined : card} />
            </span>
            {timed && <figcaption>{i === 0 ? t("Old", {}, "card") : t("New", {}, "card")}</figcaption>}
          </figure>
        );
      })}
      {!timed && shown.length > 1 && <span class="guide-gap">?</span>}
    </div>
  );
}

interface ChoiceProps {
  option: string;
  shortcut: number;
  open: boolean;
  mark?: "right" | "wrong" | "other";
  onPress: (at: number) => void;
}

function Choice({ option, shortcut, open, mark, onPress }: ChoiceProps) {
  const landed = useRef(0);
  const swatch = harmonies().find(({ harmony, term }) => term === option || harmony === option.toLowerCase());
  const word = swatch?.term ?? option;
  const facts = factsOf(option);
  return (
    <button
      type="button"
      class={classes("bare guide-choice", !facts && "word", mark)}
      style={swatch && { background: swatch.colour, color: swatch.ink }}
      aria-label={facts?.name ?? word}
      aria-keyshortcuts={String(shortcut)}
      aria-disabled={!open}
      // It is timed as the finger lands, but only a click answers: the finger may be starting to scroll.
      onPointerDown={(event) => (landed.current = event.timeStamp)}
      onClick={(event) => onPress(event.detail > 0 ? landed.current : event.timeStamp)}
    >
      {facts ? <Card card={option} /> : <b>{word}</b>}
      {swatch && swatch.name.toUpperCase() !== word.toUpperCase() && <small>{swatch.name}</small>}
      <span class="guide-mark">
        {mark === "right" ? <Icon name="check" /> : mark === "wrong" ? <Icon name="close" /> : <kbd>{shortcut}</kbd>}
      </span>
    </button>
  );
}
