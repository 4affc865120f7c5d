import type { PageProps } from "../../lib/router";
import { Page } from "../../ui";

export default function LearnPage(_: PageProps) {
  return <Page title="Learn" />;
}
