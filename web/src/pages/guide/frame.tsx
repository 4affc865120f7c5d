import "./guide.css";
import type { ComponentChildren } from "preact";
import { route } from "../../lib/router";
import { Page } from "../../ui";

export const tools = [
  {
    id: "name",
    tab: "Name",
    title: "Name this group",
    summary: "Pick any cards, and see what they are called and how rare they are.",
  },
  {
    id: "layout",
    tab: "Lay out",
    title: "Lay out the deck",
    summary: "Every card on a free table: solve the puzzle, or make a picture.",
  },
  { id: "practice", tab: "Practice", title: "Practice", summary: "Quick drills for Scales, Keys and matches." },
] as const;

interface FrameProps {
  title: string;
  lead?: string;
  children?: ComponentChildren;
}

/** A page of the guide, with the way to its other parts. */
export function Frame({ title, lead, children }: FrameProps) {
  const here = tools.find(({ id }) => id === route.value.path[1]);
  return (
    <Page title={title} bare>
      <header class="guide-head">
        <nav aria-label="Deck guide">
          <a href="/guide" aria-current={!here}>
            Guide
          </a>
          {tools.map((tool) => (
            <a key={tool.id} href={`/guide/${tool.id}`} aria-current={tool === here}>
              {tool.tab}
            </a>
          ))}
        </nav>
        <div>
          <h1>{title}</h1>
          {lead && <p class="lead">{lead}</p>}
        </div>
      </header>
      {children}
    </Page>
  );
}
