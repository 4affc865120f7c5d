import type { ComponentType } from "preact";
import { lazy } from "./lib/lazy";
import { type PageProps, route } from "./lib/router";
import { Page, Toasts } from "./ui";

/** Pages by the first segment of their address. Each is fetched when first opened. */
const pages = new Map<string, ComponentType<PageProps>>([
  ["", lazy(() => import("./pages/home"))],
  ["t", lazy(() => import("./pages/table"))],
  ["learn", lazy(() => import("./pages/learn"))],
  ["rules", lazy(() => import("./pages/rules"))],
  ["replay", lazy(() => import("./pages/replay"))],
  ["guide", lazy(() => import("./pages/guide"))],
  ["lab", lazy(() => import("./pages/lab"))],
  ["studio", lazy(() => import("./pages/studio"))],
  ["scan", lazy(() => import("./pages/scan"))],
]);

export function App() {
  const [section = "", ...path] = route.value.path;
  const Current = pages.get(section) ?? NotFound;
  return (
    <>
      <Current path={path} query={route.value.query} />
      <Toasts />
    </>
  );
}

function NotFound() {
  return (
    <Page title="No such page" lead="Nothing lives at this address." width="narrow">
      <a class="button primary" href="/">
        Go to the front page
      </a>
    </Page>
  );
}
