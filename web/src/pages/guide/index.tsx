import type { PageProps } from "../../lib/router";
import { Page } from "../../ui";

export default function GuidePage(_: PageProps) {
  return <Page title="Cards" />;
}
