import type { View } from "../../api/focus.gen";
import { classes } from "../../lib/words";
import { Button, Icon } from "../../ui";
import type { BoardProps } from "../contract";
import { Markup } from "../kit";
import { byColour, inOwnNames } from "./names";
import { type Call, useStory } from "./story";

/** Each call on the latest card, with what came of it. There is room to explain one: a wrong one made here, first. */
export function Verdict({ view, events, live, seats }: BoardProps<View> & { seats: number[] }) {
  const { calls, flip } = useStory(view, events, live !== undefined);
  // A call can be judged just as its card is covered, so its line outlasts one flip.
  const age = view.flips - flip;
  if (calls.length === 0 || age > 1) return <Advice offerNames={seats.length > 0} />;

  const own = calls.filter(({ seat }) => seats.includes(seat));
  const explained = calls.length > 2 ? undefined : (own.find((call) => !isRight(call)) ?? own.at(-1) ?? calls.at(-1));
  return (
    <div class={classes("focus-verdict", calls.length > 1 && "several")}>
      {calls.map((call, i) => (
        <p
          key={`${flip} ${call.seat}`}
          class={classes("focus-line", isRight(call) ? "right" : "wrong", age > 0 && "past")}
        >
          <Icon name={isRight(call) ? "check" : "close"} />
          <span>
            {age > 0 && i === 0 && <i>Last card: </i>}
            <Markup
              text={inOwnNames(told(call, call === explained, calls.length === 1))}
              you={seats.length === 1 ? seats[0] : undefined}
              terms
            />
          </span>
        </p>
      ))}
    </div>
  );
}

function isRight({ outcome }: Call): boolean {
  return outcome?.kind === "take";
}

function told(call: Call, explain: boolean, alone: boolean): string {
  const { text, outcome } = call;
  const verdict = explain ? text : `${text.split(". ")[0]}: ${isRight(call) ? "right" : "wrong"}.`;
  return `${verdict} ${outcome?.kind === "lockout" && !alone ? "Locked out." : (outcome?.text ?? "")}`;
}

function Advice({ offerNames }: { offerNames: boolean }) {
  return (
    <div class="focus-verdict advice">
      <p>When the two are the same, be first to call it. Three Solids win.</p>
      {offerNames && (
        <Button
          kind="quiet"
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => {
            byColour.value = !byColour.value;
          }}
        >
          {byColour.value ? "Call by Harmony" : "Call by colour"}
        </Button>
      )}
    </div>
  );
}
