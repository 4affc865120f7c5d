import "./topics.css";
import type { Topic } from "../../../api/guide.gen";
import { useApi } from "../../../lib/api";
import { t } from "../../../lib/language";
import type { PageProps } from "../../../lib/router";
import { Loading, Notice } from "../../../ui";
import { Frame } from "../frame";
import { Contents } from "./contents";
import { TopicPage } from "./topic";

export default function Topics({ path: [id] }: PageProps) {
  const { data, error } = useApi<{ topics: Topic[] }>("/guide/topics", { constant: true });
  if (!data)
    return <Frame title={t("The deck guide")}>{error ? <Notice kind="error">{error}</Notice> : <Loading />}</Frame>;
  const topic = data.topics.find((other) => other.id === id);
  if (topic) return <TopicPage key={id} topic={topic} topics={data.topics} />;
  return (
    <Frame title={t("The deck guide")} lead={t("Two decks, and the words that players and inventors use for them.")}>
      {id && <Notice kind="warning">{t("The guide has no page at this address. These are its pages.")}</Notice>}
      <Contents topics={data.topics} />
    </Frame>
  );
}
