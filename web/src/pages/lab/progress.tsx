// The server writes the report's markup, so that this page and the saved file are one report.
import "../../../../internal/analysis/lab/report/report.css";
import type { Frame, FrameVariant } from "../../api/lab.gen";
import { messageOf } from "../../lib/api";
import { download } from "../../lib/browser";
import { findGame, usualBot } from "../../lib/games";
import { navigate } from "../../lib/router";
import { count } from "../../lib/words";
import { openTable, ownName } from "../../setup/open";
import { Button, Notice, Page, toast } from "../../ui";
import { Unkept } from "../../ui/shelf";
import { openRecord } from "../replay/address";
import { openFile } from "./draft";
import { Funnel } from "./funnel";
import { cancel, isLive, type Run, reports, sentence, start, stop } from "./run";

const fileLabels: Record<string, string> = { "report.html": "Report", "figures.csv": "CSV", "results.json": "JSON" };
const doings = { games: "Playing", skill: "Measuring skill", drama: "Measuring drama" };

export function RunPage({ run }: { run: Run }) {
  const { frame } = run;
  return (
    <Page title={frame.question ?? "Playtest lab"}>
      <div class="stack">
        <p class="visually-hidden" role="status">
          {frame.state === "done" && "The report is ready."}
        </p>
        <Unkept shelf={reports.shelf} what="your report">
          Download it to keep it.
        </Unkept>
        {isLive(run) && run.restarted && <Notice>The page was reloaded, so the study has started again.</Notice>}
        {isLive(run) ? <Progress run={run} /> : <Outcome run={run} />}
        <div class="lab-report">
          <div dangerouslySetInnerHTML={{ __html: frame.answer ?? "" }} />
          <Variants run={run} />
          <div ref={watchExamples} dangerouslySetInnerHTML={{ __html: frame.detail ?? "" }} />
        </div>
      </div>
    </Page>
  );
}

/** Has the report's example games, whose links carry their records, open as replays. */
function watchExamples(report: HTMLElement | null): void {
  report?.addEventListener("click", (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>(".rep-links a");
    if (!link) return;
    event.preventDefault();
    const bytes = Uint8Array.from(atob(link.href.slice(link.href.indexOf(",") + 1)), (byte) => byte.charCodeAt(0));
    openRecord(new Blob([bytes])).catch((error) => toast(messageOf(error), "error"));
  });
}

function doing({ state, ahead = 0, status, deals }: Frame): string {
  if (state === "queued") return `Waiting behind ${count(ahead, "other study", "other studies")}`;
  if (!status) return deals ? "Writing the report" : "Starting";
  return `${doings[status.part]}: ${status.done.toLocaleString("en")} of ${count(status.total, "deal")}`;
}

function Progress({ run }: { run: Run }) {
  const { status, state } = run.frame;
  return (
    <section class="lab-progress">
      <label>
        {doing(run.frame)}
        <progress value={status?.done ?? 0} max={status?.total ?? 1} />
      </label>
      {state === "queued" ? (
        <a class="button" href="/lab" onClick={cancel}>
          Cancel
        </a>
      ) : (
        <Button icon="pause" disabled={run.stopping} onClick={stop}>
          Stop and report
        </Button>
      )}
    </section>
  );
}

function Outcome({ run }: { run: Run }) {
  const { frame, source, lost } = run;
  function edit() {
    openFile(source);
    navigate("/lab");
  }
  return (
    <>
      {frame.error && <Notice kind="error">{sentence(frame.error)}</Notice>}
      {lost && <Notice kind="warning">The connection was lost before the report came.</Notice>}
      {frame.outOfTime && (
        <Notice kind="warning">
          This server’s time for one study ran out. <code>baize lab run</code> plays it in full on your own computer.
        </Notice>
      )}
      <div class="row">
        <a class="button" href="/lab">
          Another study
        </a>
        <Button icon="edit" onClick={edit}>
          Edit as a file
        </Button>
        {frame.state !== "done" && (
          <Button onClick={() => start(source).catch((error) => toast(messageOf(error), "error"))}>Run it again</Button>
        )}
        {frame.files?.map(({ name, contents }) => (
          <Button key={name} icon="download" onClick={() => download(name, contents)}>
            {fileLabels[name] ?? name}
          </Button>
        ))}
      </div>
    </>
  );
}

async function play({ game, players, options, bots }: FrameVariant): Promise<void> {
  try {
    const info = await findGame(game);
    const bot = bots.find((name) => info.bots.includes(name)) ?? usualBot(info);
    const seats = [{ name: ownName() }, ...Array.from({ length: players - 1 }, () => ({ bot }))];
    await openTable({ setup: { game, players, options }, seats, start: true });
  } catch (error) {
    toast(messageOf(error), "error");
  }
}

/** Each variant, with its foremost measure settling and a way to try it. */
function Variants({ run: { frame, trail } }: { run: Run }) {
  if (!frame.arms) return null;
  return (
    <section class="stack">
      <div>
        <h2>Try the variants</h2>
        {trail.length > 1 && (
          <p class="muted small">{frame.measure}: each band is the 95% interval, narrowing as the deals add up.</p>
        )}
      </div>
      <ul class="lab-list lab-variants plain-list">
        {frame.arms.map((variant, i) => (
          <li key={variant.name}>
            <span>{variant.name}</span>
            <Funnel trail={trail} variant={i} />
            <Button icon="cards" aria-label={`Play this variant: ${variant.name}`} onClick={() => play(variant)}>
              Play this variant
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
