import type { Topic } from "../../../api/guide.gen";
import { allTerms } from "../../../glossary";
import { locale, t } from "../../../lib/language";
import { Icon, type IconName } from "../../../ui";
import { Fan } from "../cards";
import { tools } from "../frame";

const icons: Record<ReturnType<typeof tools>[number]["id"], IconName> = {
  name: "search",
  layout: "cards",
  practice: "clock",
};

export function Contents({ topics }: { topics: Topic[] }) {
  const terms = [...allTerms()].sort((a, b) => a.name.localeCompare(b.name, locale()));
  return (
    <div class="guide-contents">
      <ul class="guide-tiles plain-list" aria-label={t("Pages")}>
        {topics.map(({ id, title, summary, cover }) => (
          <li key={id}>
            <a href={`/guide/${id}`}>
              <div class="felt">
                <Fan cards={cover} />
              </div>
              <div>
                <h2>{title}</h2>
                <p>{summary}</p>
              </div>
            </a>
          </li>
        ))}
      </ul>
      <ul class="guide-tools grid plain-list" aria-label={t("Things to try")}>
        {tools().map(({ id, title, summary }) => (
          <li key={id}>
            <a href={`/guide/${id}`}>
              <Icon name={icons[id]} />
              <div>
                <h2>{title}</h2>
                <p>{summary}</p>
              </div>
            </a>
          </li>
        ))}
      </ul>
      <section class="stack">
        <h2>{t("Glossary")}</h2>
        <dl class="guide-glossary">
          {terms.map(({ name, meaning, link }) => (
            <div key={name}>
              <dt>
                <a href={link}>{name}</a>
              </dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </section>
    </div>
  );
}
