import "./lab.css";
import { useState } from "preact/hooks";
import { messageOf, useApi } from "../../lib/api";
import { download } from "../../lib/browser";
import { useGames } from "../../lib/games";
import { navigate, type PageProps } from "../../lib/router";
import { count } from "../../lib/words";
import { Button, Field, Loading, Notice, Page, Segmented, toast } from "../../ui";
import type { Catalog } from "../../wire.gen";
import type { ShippedStudy } from "./api.gen";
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
      {server?.lab && catalog && (
        <div class="lab stack">
          {run.value && (
            <Notice>
              {isLive(run.value) ? "Still playing" : "Your last study"}:{" "}
              <a href="/lab/study">{run.value.frame.question ?? "see how it ended"}</a>
            </Notice>
          )}
          <OwnStudy catalog={catalog} />
          <ShippedStudies />
        </div>
      )}
    </Page>
  );
}

async function begin(source: string): Promise<void> {
  await start(source);
  navigate("/lab/study");
}

function OwnStudy({ catalog }: { catalog: Catalog }) {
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
      {editor.value === "form" ? <Builder catalog={catalog} game={game} /> : <FileEditor />}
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
  return (
    <Field label="Study file" help="A file can also sweep a grid, mix bots, name its measures and stop at a precision.">
      <textarea
        class="lab-file"
        rows={16}
        spellcheck={false}
        autocapitalize="off"
        value={file.value}
        onInput={(event) => (file.value = event.currentTarget.value)}
      />
    </Field>
  );
}

function ShippedStudies() {
  const { data, error } = useApi<{ studies: ShippedStudy[] }>("/lab/studies", { constant: true });
  return (
    <section class="stack">
      <h2>The designers’ open questions</h2>
      {error && <Notice kind="error">{error}</Notice>}
      <ul class="grid plain-list">
        {data?.studies.map(({ name, question, arms, source }) => (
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
