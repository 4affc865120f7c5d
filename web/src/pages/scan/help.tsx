import { signal } from "@preact/signals";
import { Segmented } from "../../ui";
import { Groups, Points } from "./hand";
import { Layout } from "./layout";
import { Piles } from "./piles";
import type { HelpProps } from "./question";

const topics = { Groups, Points, Piles, Nomino: Layout };
const choices = (Object.keys(topics) as (keyof typeof topics)[]).map((value) => ({ value, label: value }));

/** Kept from one photo to the next, since a table asks the same thing all evening. */
const topic = signal<keyof typeof topics>("Groups");

export function Help(props: HelpProps) {
  const Topic = topics[topic.value];
  return (
    <section class="panel stack scan-help" aria-label="Help at the table">
      <Segmented
        label="Help with"
        hideLabel
        value={topic.value}
        choices={choices}
        onChange={(to) => (topic.value = to)}
      />
      <Topic {...props} />
    </section>
  );
}
