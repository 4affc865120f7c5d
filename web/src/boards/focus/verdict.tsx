import { useMemo, useRef } from "preact/hooks";
import type { View } from "../../api/focus.gen";
import type { Event } from "../../api/wire.gen";
import { classes } from "../../lib/words";
import { Button, Icon } from "../../ui";
import type { BoardProps } from "../contract";
import { Markup } from "../kit";
import { byColour, inOwnNames } from "./names";

/** The calls on one card, and what came of them. */
interface Story {
  flip: number;
  events: Event[];
}

/** Why the latest call was right or wrong. A call made at this screen is explained before another's. */
export function Verdict({ view, events, live, seats }: BoardProps<View> & { seats: number[] }) {
  const story = useStory(view, events, live !== undefined);
  const calls = story.events.filter(({ kind }) => kind === "call");
  const call = calls.findLast(({ seat }) => seats.includes(seat ?? 0)) ?? calls.at(-1);
  // A call can be judged just as its card is covered, so its line outlasts one flip.
  const age = view.flips - story.flip;
  if (!call || age > 1) return <Advice offerNames={seats.length > 0} />;

  const right = story.events.some(({ kind, seat }) => kind === "take" && seat === call.seat);
  const outcome = story.events.findLast(({ kind }) => kind !== "call");
  const text = inOwnNames(`${call.text} ${outcome?.text ?? ""}`);
  return (
    <div class="focus-verdict">
      <p key={`${story.flip} ${call.seat}`} class={classes("focus-line", right ? "right" : "wrong", age > 0 && "past")}>
        <Icon name={right ? "check" : "close"} />
        <span>
          {age > 0 && <i>Last card: </i>}
          <Markup text={text} you={seats.length === 1 ? seats[0] : undefined} terms />
        </span>
      </p>
    </div>
  );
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

/** Gathers the events of the last card that was called. A replay can jump, so it remembers nothing. */
function useStory({ flips }: View, events: Event[], remember: boolean): Story {
  const story = useRef<Story>({ flip: 0, events: [] });
  return useMemo(() => {
    const start = events.findLastIndex(({ kind }) => kind === "flip" || kind === "deal") + 1;
    const news = events.slice(start).filter(({ kind }) => kind !== "over");
    if (news.length > 0 || !remember) {
      const before = remember && start === 0 && story.current.flip === flips ? story.current.events : [];
      story.current = { flip: flips, events: [...before, ...news] };
    }
    return story.current;
  }, [events]);
}
