import type { PageProps } from "../../lib/router";
import { Page } from "../../ui";

export default function TablePage(_: PageProps) {
  return <Page title="Table" />;
}
