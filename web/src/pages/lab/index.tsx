import "./lab.css";
import { useState } from "preact/hooks";
import type { Offer, ShippedStudy } from "../../api/lab.gen";
import type { Catalog } from "../../api/wire.gen";
import { api, messageOf, useApi } from "../../lib/api";
import { download } from "../../lib/browser";
import { useGames } from "../../lib/games";
import { navigate, type PageProps } from "../../lib/router";
import { count } from "../../lib/words";
import { Button, Field, Form, Icon, Loading, Notice, Page, Segmented, toast } from "../../ui";
import { ShelfButton, Unkept } from "../../ui/shelf";
import { Builder } from "./builder";
import { amend, blank, openFile, type Study, studies, study, toSource } from "./draft";
import { RunPage } from "./progress";
import { isLive, mostReports, reports, run, start } from "./run";

export default function LabPage({ path }: PageProps) {
  const { data: server, error } = useApi<{ lab: boolean }>("/server", { constant: true });
  const { data: catalog, error: catalogError } = useGames();
  if (path[0] === "study" && run.value) return <RunPage run={run.value} />;
  const report = path[0] === "report" && reports.shelf.items.value.find(({ id }) => id === path[1]);
  if (report) return <RunPage run={report.value} />;
  const failure = error ?? catalogError;
  const ready = server && catalog && studies.ready && reports.ready;
  return (
    <Page
      title="Playtest lab"
      lead="Ask what a rule does. Bots play each variant on the same deals, and you get an answer."
      actions={ready && server.lab && <Shelves catalog={catalog} />}
    >
      {failure && <Notice kind="error">{failure}</Notice>}
      {!failure && !ready && <Loading />}
      {server?.lab === false && (
        <Notice>
          The lab is turned off on this server. <code>baize lab run</code> does the same on your own computer.
        </Notice>
      )}
      {ready && server.lab && <Studies catalog={catalog} />}
    </Page>
  );
}

function Studies({ catalog }: { catalog: Catalog }) {
  const { data: offer, error } = useApi<Offer>("/lab/studies", { constant: true });
  if (!offer) return error ? <Notice kind="error">{error}</Notice> : <Loading />;
  return (
    <div class="lab stack">
      <Unkept shelf={studies.shelf} what="your study">
        Save it as a file.
      </Unkept>
      {run.value && (
        <Notice>
          {isLive(run.value) ? "Still playing" : "Your last study"}:{" "}
          <a href="/lab/study">{run.value.frame.question ?? "see how it ended"}</a>
          {isLive(run.value) && (
            <p class="small">Running another stops it, and puts its report so far in My reports.</p>
          )}
        </Notice>
      )}
      <OwnStudy catalog={catalog} measures={offer.measures} />
      <ShippedStudies shipped={offer.studies} />
    </div>
  );
}

async function begin(source: string): Promise<void> {
  await start(source);
  navigate("/lab/study");
}

const editors = [
  { value: "form", label: "Form" },
  { value: "file", label: "File" },
] as const;

function OwnStudy({ catalog, measures }: { catalog: Catalog; measures: Offer["measures"] }) {
  const [refusal, setRefusal] = useState<string>();
  const { draft, file, editor } = study();
  const game = catalog.games.find(({ name }) => name === draft.game) ?? catalog.games[0];
  if (!game) return null;
  const offered = measures[game.name] ?? [];
  const formSource = toSource(game, offered, draft);
  const source = editor === "file" ? (file ?? formSource) : formSource;

  async function submit() {
    setRefusal(undefined);
    await begin(source).catch((failure) => {
      // Lines mean nothing to someone who has not seen the file.
      const reason = editor === "form" ? messageOf(failure).replace(/^Line \d+: /, "") : messageOf(failure);
      setRefusal(reason);
    });
  }

  return (
    <Form class="panel stack" onSubmit={submit}>
      <div class="lab-head">
        <h2>Your own question</h2>
        <Segmented
          label="Write the study as"
          hideLabel
          value={editor}
          choices={editors}
          onChange={(editor) => amend({ editor })}
        />
      </div>
      {editor === "form" ? (
        <Builder catalog={catalog} game={game} measures={offered} />
      ) : (
        <FileEditor source={source} />
      )}
      {refusal && <Notice kind="error">{refusal}</Notice>}
      <div class="row">
        <Button kind="primary" type="submit" icon="chart">
          Run the study
        </Button>
        <Button icon="download" onClick={() => download("study.toml", source)}>
          Save as a file
        </Button>
      </div>
      {source !== formSource && (
        <div class="row">
          <p class="small muted">This file was written by hand, so it does not follow the form.</p>
          <Button icon="undo" onClick={() => studies.start({ draft, editor })}>
            Start again from the form
          </Button>
        </div>
      )}
    </Form>
  );
}

function Shelves({ catalog }: { catalog: Catalog }) {
  function nameOf({ draft, file, editor }: Study): string {
    const byHand = editor === "file" && file !== undefined;
    const written = (key: string) => new RegExp(`^\\s*${key}\\s*=\\s*(["'])(.+)\\1`, "m").exec(file ?? "")?.[2];
    const [question, name] = byHand ? [written("question"), written("game")] : [draft.question.trim(), draft.game];
    const game = catalog.games.find((game) => game.name === name) ?? (byHand ? undefined : catalog.games[0]);
    return question || (game ? `How does ${game.title} play?` : "Untitled");
  }
  return (
    <>
      <Button icon="plus" onClick={() => studies.start(blank)}>
        New
      </Button>
      <ShelfButton title="My studies" work={studies} nameOf={nameOf} help="A study is kept here as you write it." />
      {reports.shelf.items.value.length > 0 && (
        <ShelfButton
          title="My reports"
          work={reports}
          nameOf={({ frame }) => frame.question ?? "Untitled"}
          help={`The last ${mostReports} are kept.`}
          onPick={({ id }) => navigate(`/lab/report/${id}`)}
        />
      )}
    </>
  );
}

function FileEditor({ source }: { source: string }) {
  async function open(field: HTMLInputElement) {
    const body = field.files?.[0];
    field.value = "";
    if (body) openFile((await api<{ source: string }>("/lab/read", { body })).source);
  }
  return (
    <>
      <Field
        label="Study file"
        help="A file can also sweep a grid, mix bots, name its measures and stop at a precision."
      >
        <textarea
          class="lab-file"
          rows={16}
          spellcheck={false}
          autocapitalize="off"
          value={source}
          onInput={(event) => amend({ file: event.currentTarget.value })}
        />
      </Field>
      <label class="button lab-open">
        <Icon name="upload" />
        Open a file
        <input
          class="visually-hidden"
          type="file"
          onChange={(event) => open(event.currentTarget).catch((failure) => toast(messageOf(failure), "error"))}
        />
      </label>
    </>
  );
}

function ShippedStudies({ shipped }: { shipped: ShippedStudy[] }) {
  return (
    <section class="stack">
      <h2>The designers’ open questions</h2>
      <ul class="grid plain-list">
        {shipped.map(({ name, question, arms: variants, source }) => (
          <li key={name} class="lab-shipped panel">
            <h3>{question}</h3>
            <span class="muted small">{count(variants, "variant")}</span>
            <Button
              icon="play"
              aria-label={`Run: ${question}`}
              onClick={() => begin(source).catch((failure) => toast(messageOf(failure), "error"))}
            >
              Run
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
