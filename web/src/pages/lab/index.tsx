import type { PageProps } from "../../lib/router";
import { Page } from "../../ui";

export default function LabPage(_: PageProps) {
  return <Page title="Lab" />;
}
