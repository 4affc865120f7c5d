import type { Frame, Played } from "../../api/learn.gen";
import { percent, t } from "../../lib/language";
import { Button, Notice } from "../../ui";
import { Calls } from "./calls";
import type { Review } from "./review";
import { Slips } from "./slips";

interface FindingsProps {
  review: Review;
  /** The game is a race, in which there are calls to judge and no choices. */
  race: boolean;
  frames: Frame[];
  played: Played;
  seat: number;
  at: number;
  show(at: number, seat: number): void;
}

/** What the review found, and how far to trust it. */
export function Findings({ review, race, frames, seat, ...rest }: FindingsProps) {
  const { done, error } = review;
  if (review.impossible) return <p class="muted">{error}</p>;
  return (
    <section class="replay-findings stack" aria-busy={!done && !error}>
      <h2>{race ? t("Calls") : t("Costliest moves")}</h2>
      {error && <Setback text={t("The review stopped. {error}", { error })} retry={review.retry} />}
      {!done && !error && (
        <p class="muted">
          {t("Reviewing the game: {percent}", { percent: percent(review.chances.length / frames.length) })}
        </p>
      )}
      {race ? (
        <Calls calls={review.calls} frames={frames} {...rest} />
      ) : (
        <Slips slips={review.slips} seat={seat} done={done} {...rest} />
      )}
      <details>
        <summary>{t("How this is judged")}</summary>
        {race ? (
          <p class="small">
            {t(
              "The graph plays each position out 500 times, with the face-down cards shuffled, between players who are equally quick and never wrong. A record holds the order of the calls, and not their speed.",
            )}
          </p>
        ) : (
          <div class="prose small">
            <p>
              {t(
                "Each move is held against the hard bot’s, which is told only what that player had seen. The percentages are its estimates of their chance of winning after each. A gap under 3 is not listed, and a small one may be noise: the bot is strong, not perfect.",
              )}
            </p>
            <p>
              {t(
                "The graph sees every hand, but not the order of the stock, so its figures differ. It plays each position out 500 times by rules of thumb.",
              )}
            </p>
          </div>
        )}
      </details>
    </section>
  );
}

export function Setback({ text, retry }: { text: string; retry(): void }) {
  return (
    <Notice kind="error">
      <p>{text}</p>
      <Button onClick={retry}>{t("Try again")}</Button>
    </Notice>
  );
}
