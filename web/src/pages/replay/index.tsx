import type { PageProps } from "../../lib/router";
import { Page } from "../../ui";

export default function ReplayPage(_: PageProps) {
  return <Page title="Replay" />;
}
