import { useMemo, useRef } from "preact/hooks";
import type { View } from "../../api/focus.gen";
import type { Event } from "../../api/wire.gen";

/** One person's call, and what it won or cost them. */
export interface Call {
  seat: number;
  event: Event;
  outcome?: Event;
}

/** The calls on the last card that had any. */
interface Story {
  flip: number;
  deal: number;
  calls: Call[];
}

const noStory: Story = { flip: 0, deal: 0, calls: [] };

/** A replay can jump, so it remembers nothing. */
export function useStory(view: View, events: Event[], remember: boolean): Story {
  const story = useRef(noStory);
  return useMemo(() => {
    story.current = continued(remember ? story.current : noStory, view, events);
    return story.current;
  }, [events]);
}

function continued(before: Story, { flips, deals }: View, events: Event[]): Story {
  let story = before.deal === deals ? before : noStory;
  let flip = flips - events.filter(({ kind }) => kind === "flip").length;
  for (const event of events) {
    const { kind, seat = 0 } = event;
    if (kind === "flip") flip++;
    else if (kind === "deal") story = noStory;
    else if (kind === "call") {
      const earlier = story.flip === flip ? story.calls : [];
      story = { flip, deal: deals, calls: [...earlier, { seat, event }] };
    } else if (["take", "lose", "lockout"].includes(kind)) {
      story = { ...story, calls: story.calls.map((call) => (call.seat === seat ? { ...call, outcome: event } : call)) };
    }
  }
  return story;
}
