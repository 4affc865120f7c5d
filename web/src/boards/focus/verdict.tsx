import type { View } from "../../api/focus.gen";
import { rich, t } from "../../lib/language";
import { classes } from "../../lib/words";
import { Button, Icon } from "../../ui";
import type { BoardProps } from "../contract";
import { Markup, seated } from "../kit";
import { byColour, callNames, ownNames } from "./names";
import { type Call, useStory } from "./story";

/** Each call on the latest card, with what came of it. There is room to explain one: a wrong one made here, first. */
export function Verdict({ view, events, live, seats, players }: BoardProps<View> & { seats: number[] }) {
  const { calls, flip } = useStory(view, events, live !== undefined);
  // A call can be judged just as its card is covered, so its line outlasts one flip.
  const age = view.flips - flip;
  if (calls.length === 0 || age > 1) return <Advice offerNames={seats.length > 0} />;

  const you = seats.length === 1 ? seats[0] : undefined;
  const names = players.map(({ name }) => name);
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
            {age > 0 && i === 0 && <i>{t("Last card:", {}, "before what happened on the previous card")} </i>}
            {call === explained ? (
              <Markup text={call.event} you={you} own={ownNames()} terms />
            ) : (
              inShort(call, names, you)
            )}{" "}
            {call.outcome?.kind === "lockout" && calls.length > 1
              ? t("Locked out.")
              : call.outcome && <Markup text={call.outcome} you={you} own={ownNames()} terms />}
          </span>
        </p>
      ))}
    </div>
  );
}

function isRight({ outcome }: Call): boolean {
  return outcome?.kind === "take";
}

function inShort(made: Call, names: string[], you?: number) {
  const { who, who_is } = seated([made.seat], names, you);
  const call = callNames().find(({ harmony }) => harmony === made.event.where?.[0])?.name;
  return isRight(made)
    ? rich("{who_is, select, you {You called {call}: right.} other {{who} called {call}: right.}}", {
        who,
        who_is,
        call,
      })
    : rich("{who_is, select, you {You called {call}: wrong.} other {{who} called {call}: wrong.}}", {
        who,
        who_is,
        call,
      });
}

function Advice({ offerNames }: { offerNames: boolean }) {
  return (
    <div class="focus-verdict advice">
      <p>{t("When the two are the same, be first to call it. Three Solids win.")}</p>
      {offerNames && (
        <Button
          kind="quiet"
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => {
            byColour.value = !byColour.value;
          }}
        >
          {byColour.value ? t("Call by Harmony") : t("Call by colour")}
        </Button>
      )}
    </div>
  );
}
