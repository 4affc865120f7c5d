import { useEffect } from "preact/hooks";
import type { Passage, Section, Topic } from "../../../api/guide.gen";
import { factsOfDeck } from "../../../boards/kit/cards";
import { Markup } from "../../../boards/kit/markup";
import { builtinThemes } from "../../../cards/themes";
import { Glossed } from "../../../glossary";
import { t } from "../../../lib/language";
import { Icon } from "../../../ui";
import { Frame } from "../frame";
import { SectionFigure } from "./figures";

export function TopicPage({ topic, topics }: { topic: Topic; topics: Topic[] }) {
  // The browser looked for the section before it was drawn, and figures grow as their cards arrive.
  const complete = factsOfDeck(topic.deck).length > 0 && builtinThemes(topic.deck).length > 0;
  useEffect(() => {
    if (topic.sections.some(({ id }) => location.hash === `#${id}`)) {
      const section = document.getElementById(location.hash.slice(1));
      section?.scrollIntoView();
      section?.focus({ preventScroll: true });
    }
  }, [topic, complete]);
  const place = topics.indexOf(topic);
  return (
    <Frame title={topic.title} lead={topic.summary}>
      {topic.sections.length > 4 && (
        <nav class="guide-sections" aria-label={t("On this page")}>
          {topic.sections.map(({ id, heading }) => (
            <a key={id} href={`#${id}`}>
              {heading}
            </a>
          ))}
        </nav>
      )}
      {topic.sections.map((section) => (
        <TopicSection key={section.id} topic={topic} section={section} />
      ))}
      <nav class="guide-onward" aria-label={t("More pages")}>
        <Onward topic={topics[place - 1]} way="back" />
        <Onward topic={topics[place + 1]} way="next" />
      </nav>
    </Frame>
  );
}

function TopicSection({ topic, section }: { topic: Topic; section: Section }) {
  return (
    <section id={section.id} class="guide-section" tabIndex={-1} aria-label={section.heading}>
      <div class="prose">
        <h2>{section.heading}</h2>
        {section.passages.map((passage) => (
          <Paragraph key={passage.text} passage={passage} page={`/guide/${topic.id}#`} />
        ))}
      </div>
      <SectionFigure deck={topic.deck} section={section} />
    </section>
  );
}

/** Links the terms that other pages explain. */
function Paragraph({ passage: { text, ruling }, page }: { passage: Passage; page: string }) {
  const words = (plain: string) => <Glossed text={plain} here except={({ link }) => link.startsWith(page)} />;
  return (
    <p class={ruling ? "guide-ruling" : undefined}>
      {ruling && (
        <b class="badge warn" title={t("The designers leave this open, and this is how Baize reads it.")}>
          {t("Our ruling")}
        </b>
      )}{" "}
      {text.split(/(\[\S+?\])/).map((piece, i) => (i % 2 ? <Markup key={i} text={piece} /> : words(piece)))}
    </p>
  );
}

function Onward({ topic, way }: { topic?: Topic; way: "back" | "next" }) {
  return (
    <a class={`button ${way}`} href={topic ? `/guide/${topic.id}` : "/guide"}>
      <Icon name={way} />
      {topic?.title ?? t("All the pages")}
    </a>
  );
}
