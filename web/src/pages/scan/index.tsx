import type { PageProps } from "../../lib/router";
import { Page } from "../../ui";

export default function ScanPage(_: PageProps) {
  return <Page title="Scan" />;
}
