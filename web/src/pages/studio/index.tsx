import type { PageProps } from "../../lib/router";
import { Page } from "../../ui";

export default function StudioPage(_: PageProps) {
  return <Page title="Studio" />;
}
