import type { ComponentType } from "preact";
import type { PageProps } from "../../lib/router";
import { lazy } from "../../ui/lazy";

const Topics = lazy(() => import("./topics"));

const tools = new Map<string, ComponentType<PageProps>>([
  ["name", lazy(() => import("./name"))],
  ["layout", lazy(() => import("./layout"))],
  ["practice", lazy(() => import("./practice"))],
]);

export default function GuidePage({ path, query }: PageProps) {
  const [first = "", ...rest] = path;
  const Tool = tools.get(first);
  return Tool ? <Tool path={rest} query={query} /> : <Topics path={path} query={query} />;
}
