import type { PageProps } from "../../lib/router";
import { Page } from "../../ui";

export default function HomePage(_: PageProps) {
  return <Page title="Play" />;
}
