import type { PageProps } from "../../lib/router";
import { Page } from "../../ui";

export default function RulesPage(_: PageProps) {
  return <Page title="Rules" />;
}
