import "./invent.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { GamePage } from "../../api/library.gen";
import type { FreeText } from "../../api/wire.gen";
import { messageOf, useApi } from "../../lib/api";
import type { PageProps } from "../../lib/router";
import { Loading, Notice, Page } from "../../ui";
import { lazy } from "../../ui/lazy";
import { begin, itemOf, openId, origins, refresh, shelf } from "./drafts";
import { Start } from "./start";

const loadWorkbench = () => import("./workbench");
const Workbench = lazy(loadWorkbench);

export default function InventPage({ path: [id], query }: PageProps) {
  const remixed = query.get("remix");
  useEffect(() => {
    // The editor is fetched while the form is filled in. A failure shows when it is opened.
    loadWorkbench().catch(() => undefined);
  }, []);
  if (!shelf.ready.value) return <Loading />;
  if (id) return <Opened key={origins.get(id) ?? id} id={id} />;
  const table = query.get("table");
  if (table) return <FromTable code={table} />;
  return remixed ? <Remix game={remixed} /> : <Start />;
}

function Opened({ id }: { id: string }) {
  const [failure, setFailure] = useState<string>();
  const here = itemOf(id) !== undefined;
  useLayoutEffect(() => {
    openId.value = id;
    return () => {
      openId.value = "";
    };
  }, [id]);
  useEffect(() => {
    const catchUp = () => document.hidden || refresh(id).catch((error) => setFailure(messageOf(error)));
    catchUp();
    document.addEventListener("visibilitychange", catchUp);
    return () => document.removeEventListener("visibilitychange", catchUp);
  }, [id, here]);
  if (here && openId.value) return <Workbench />;
  if (here || !failure) return <Loading />;
  return (
    <Missing
      title="No draft here"
      cause={`${failure} A draft opens only for its author; to share a game, publish it.`}
    />
  );
}

function Remix({ game }: { game: string }) {
  const { data, error } = useApi<GamePage>(`/library/${encodeURIComponent(game)}`);
  useEffect(() => {
    if (data) begin({ text: data.text, remixes: data.ref }, { replace: true });
  }, [data]);
  return error ? <Missing title="Nothing to remix" cause={error} /> : <Loading />;
}

function FromTable({ code }: { code: string }) {
  const { data, error } = useApi<FreeText>(`/tables/${encodeURIComponent(code)}/game-text`);
  useEffect(() => {
    if (data) begin(data, { replace: true });
  }, [data]);
  return error ? <Missing title="No table to write from" cause={error} /> : <Loading />;
}

function Missing({ title, cause }: { title: string; cause: string }) {
  return (
    <Page title={title} width="narrow">
      <div class="stack">
        <Notice kind="error">{cause}</Notice>
        <a class="button primary" href="/invent">
          Invent a game
        </a>
      </div>
    </Page>
  );
}
