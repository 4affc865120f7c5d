import "./guide.css";
import type { ComponentChildren } from "preact";
import { t } from "../../lib/language";
import { route } from "../../lib/router";
import { Page } from "../../ui";

export const tools = () =>
  [
    {
      id: "name",
      tab: t("Name", {}, "tab: find a group’s name"),
      title: t("Name this group"),
      summary: t("Pick any cards, and see what they are called and how rare they are."),
    },
    {
      id: "layout",
      tab: t("Lay out"),
      title: t("Lay out the deck"),
      summary: t("Every card on a free table: solve the puzzle, or make a picture."),
    },
    {
      id: "practice",
      tab: t("Practice"),
      title: t("Practice"),
      summary: t("Quick drills for Scales, Keys and matches."),
    },
  ] as const;

interface FrameProps {
  title: string;
  lead?: string;
  children?: ComponentChildren;
}

/** A page of the guide, with the way to its other parts. */
export function Frame({ title, lead, children }: FrameProps) {
  const here = tools().find(({ id }) => id === route.value.path[1]);
  return (
    <Page title={title} bare>
      <header class="guide-head">
        <nav aria-label={t("Deck guide")}>
          <a href="/guide" aria-current={!here}>
            {t("Guide")}
          </a>
          {tools().map((tool) => (
            <a key={tool.id} href={`/guide/${tool.id}`} aria-current={tool.id === here?.id}>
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
