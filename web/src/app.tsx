import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { forgetful } from "./lib/identity";
import { language, t } from "./lib/language";
import { type PageProps, route } from "./lib/router";
import { NameRequest, Page, Toasts, toast } from "./ui";
import { lazy } from "./ui/lazy";
import { inEnglishOnly } from "./ui/page";

/** Pages by the first segment of their address. Each is fetched when first opened. */
const pages = new Map<string, ComponentType<PageProps>>([
  ["", lazy(() => import("./pages/home"))],
  ["t", lazy(() => import("./pages/table"))],
  ["me", lazy(() => import("./pages/me"))],
  ["players", lazy(() => import("./pages/player"))],
  ["free", lazy(() => import("./pages/free"))],
  ["clubs", lazy(() => import("./pages/clubs"))],
  ["learn", lazy(() => import("./pages/learn"))],
  ["rules", lazy(() => import("./pages/rules"))],
  ["replay", lazy(() => import("./pages/replay"))],
  ["history", lazy(() => import("./pages/history"))],
  ["library", lazy(() => import("./pages/library"))],
  ["guide", lazy(() => import("./pages/guide"))],
  ["lab", lazy(() => import("./pages/lab"))],
  ["invent", lazy(() => import("./pages/invent"))],
  ["studio", lazy(() => import("./pages/studio"))],
  ["scan", lazy(() => import("./pages/scan"))],
]);

export function App() {
  const [section = "", ...path] = route.value.path;
  const Current = pages.get(section) ?? NotFound;
  useEffect(() => {
    // Most visitors go on to a table, so its code is fetched while they read. A failure shows when it is opened.
    if (section === "") import("./pages/table").catch(() => undefined);
  }, [section]);
  useEffect(
    () =>
      forgetful.subscribe((so) => {
        if (so)
          toast(t("This browser blocks cookies and site data, so closing this tab will lose your seat."), "error");
      }),
    [],
  );
  return (
    <>
      {/* A page starts afresh in a new language, so that it keeps no prose in the old one. */}
      <Current key={inEnglishOnly(section) ? "" : language.value.tag} path={path} query={route.value.query} />
      <NameRequest />
      <Toasts />
    </>
  );
}

function NotFound() {
  return (
    <Page title={t("No such page")} lead={t("Nothing lives at this address.")} width="narrow">
      <a class="button primary" href="/">
        {t("Go to the front page")}
      </a>
    </Page>
  );
}
