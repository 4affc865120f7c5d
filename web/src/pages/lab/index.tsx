import "./lab.css";
import { useState } from "preact/hooks";
import type { Offer, ShippedStudy } from "../../api/lab.gen";
import type { Catalog } from "../../api/wire.gen";
import { api, messageOf, useApi } from "../../lib/api";
import { download } from "../../lib/browser";
import { useGames } from "../../lib/games";
import { navigate, type PageProps } from "../../lib/router";
import { count } from "../../lib/words";
import { Button, Field, Icon, Loading, Notice, Page, Segmented, toast } from "../../ui";
import { Builder } from "./builder";
import { draft, editor, file, toSource } from "./draft";
import { RunPage } from "./progress";
import { isLive, run, start } from "./run";

export default function LabPage({ path }: PageProps) {
  const { data: server, error } = useApi<{ lab: boolean }>("/server", { constant: true });
  const { data: catalog, error: catalogError } = useGames();
  if (path[0] === "study" && run.value) return <RunPage run={run.value} />;
  const failure = error ?? catalogError;
  return (
    <Page
      title="Playtest lab"
      lead="Ask what a rule does. Bots play each variant on the same deals, and you get an answer."
    >
      {failure && <Notice kind="error">{failure}</Notice>}
      {!failure && !(server && catalog) && <Loading />}
      {server?.lab === false && (
        <Notice>
          The lab is turned off on this server. <code>baize lab run</code> does the same on your own computer.
        </Notice>
      )}
      {server?.lab && catalog && <Studies catalog={catalog} />}
    </Page>
  );
}

function Studies({ catalog }: { catalog: Catalog }) {
  const { data: offer, error } = useApi<Offer>("/lab/studies", { constant: true });
  if (!offer) return error ? <Notice kind="error">{error}</Notice> : <Loading />;
  return (
    <div class="lab stack">
      {run.value && (
        <Notice>
          {isLive(run.value) ? "Still playing" : "Your last study"}:{" "}
          <a href="/lab/study">{run.value.frame.question ?? "see how it ended"}</a>
        </Notice>
      )}
      <OwnStudy catalog={catalog} measures={offer.measures} />
      <ShippedStudies studies={offer.studies} />
    </div>
  );
}

async function begin(source: string): Promise<void> {
  await start(source);
  navigate("/lab/study");
}

function OwnStudy({ catalog, measures }: { catalog: Catalog; measures: Offer["measures"] }) {
  const [error, setError] = useState<string>();
  const [busy, setBusy] = useState(false);
  const game = catalog.games.find(({ name }) => name === draft.value.game) ?? catalog.games[0];
  if (!game) return null;
  const formSource = toSource(game, draft.value);
  const source = editor.value === "file" ? file.value : formSource;

  async function submit(event: Event) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setError(undefined);
    await begin(source).catch((failure) => {
      // Lines mean nothing to someone who has not seen the file.
      setError(editor.value === "form" ? messageOf(failure).replace(/^Line \d+: /, "") : messageOf(failure));
    });
    setBusy(false);
  }

  return (
    <form class="panel stack" onSubmit={submit}>
      <div class="lab-head">
        <h2>Your own question</h2>
        <Segmented
          label="Write the study as"
          hideLabel
          value={editor.value}
          choices={[
            { value: "form" as const, label: "Form" },
            { value: "file" as const, label: "File" },
          ]}
          onChange={(value) => {
            file.value ||= formSource;
            editor.value = value;
          }}
        />
      </div>
      {editor.value === "form" ? (
        <Builder catalog={catalog} game={game} measures={measures[game.name] ?? []} />
      ) : (
        <FileEditor />
      )}
      {error && <Notice kind="error">{error}</Notice>}
      <div class="row">
        <Button kind="primary" type="submit" icon="chart" aria-busy={busy}>
          Run the study
        </Button>
        <Button icon="download" onClick={() => download("study.toml", source)}>
          Save as a file
        </Button>
        {editor.value === "file" && file.value !== formSource && (
          <Button kind="quiet" icon="undo" onClick={() => (file.value = formSource)}>
            Replace with the form’s study
          </Button>
        )}
      </div>
    </form>
  );
}

function FileEditor() {
  async function open(field: HTMLInputElement) {
    const body = field.files?.[0];
    field.value = "";
    if (body) file.value = (await api<{ source: string }>("/lab/read", { body })).source;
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
          value={file.value}
          onInput={(event) => (file.value = event.currentTarget.value)}
        />
      </Field>
      <label class="button lab-open">
        <Icon name="upload" />
        Open a file
        <input
          class="visually-hidden"
          type="file"
          accept=".toml,.txt"
          onChange={(event) => open(event.currentTarget).catch((failure) => toast(messageOf(failure), "error"))}
        />
      </label>
    </>
  );
}

function ShippedStudies({ studies }: { studies: ShippedStudy[] }) {
  return (
    <section class="stack">
      <h2>The designers’ open questions</h2>
      <ul class="grid plain-list">
        {studies.map(({ name, question, arms, source }) => (
          <li key={name} class="lab-shipped panel">
            <h3>{question}</h3>
            <span class="muted small">{count(arms, "variant")}</span>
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
