import { Segmented } from "../../ui";
import { Groups, Points } from "./hand";
import { Layout } from "./layout";
import { Piles } from "./piles";
import type { HelpProps } from "./question";
import { amend, type Scan } from "./scans";

const topics = { Groups, Points, Piles, Nomino: Layout };
const choices = (Object.keys(topics) as (keyof typeof topics)[]).map((value) => ({ value, label: value }));

export function Help({ topic, ...props }: HelpProps & { topic: Scan["topic"] }) {
  const Topic = topics[topic];
  return (
    <section class="panel stack scan-help" aria-label="Help at the table">
      <Segmented label="Help with" hideLabel value={topic} choices={choices} onChange={(to) => amend({ topic: to })} />
      <Topic {...props} />
    </section>
  );
}
