import "./studio.css";
import { useEffect, useState } from "preact/hooks";
import type { Theme } from "../../cards/themes";
import { api, messageOf, useApi } from "../../lib/api";
import { Button, Loading, Notice, Page } from "../../ui";
import { Unkept } from "../../ui/shelf";
import { Bench } from "./bench";
import { attempt, FileButton } from "./controls";
import { addTheme, currentDeck, startFrom, themes } from "./draft";
import { openTheme, saveTheme } from "./files";
import { ExportDialog, PrintDialog } from "./output";
import { PlayButton } from "./play";
import type { Choices, Finding, Spec } from "./spec";
import { type Medium, usePreview } from "./use-preview";

export default function StudioPage() {
  const [tries, setTries] = useState(0);
  return <Studio key={tries} onRetry={() => setTries(tries + 1)} />;
}

function Studio({ onRetry }: { onRetry: () => void }) {
  const { data: choices, error: unoffered } = useApi<Choices>("/studio", { constant: true });
  const unstarted = useFirstTheme();
  const [medium, setMedium] = useState<Medium>("screen");
  const spec = themes().value;
  const drawing = usePreview(spec, medium);
  const error = unoffered ?? unstarted;
  return (
    <Page
      title="Studio"
      lead="Design a deck of your own, then play with it or print it."
      actions={spec && <Actions spec={spec} findings={drawing.findings} />}
    >
      <div class="stack">
        <Unkept shelf={themes().shelf} what="your theme">
          Save it as a file, or make room in My themes.
        </Unkept>
        {error ? (
          <>
            <Notice kind="error">{error}</Notice>
            <div class="row">
              <Button onClick={onRetry}>Try again</Button>
            </div>
          </>
        ) : spec && choices ? (
          <Bench {...{ spec, choices, drawing, medium }} onMedium={setMedium} />
        ) : (
          <Loading />
        )}
      </div>
    </Page>
  );
}

/** Starts an empty hand from the deck's default theme, or says why it cannot. */
function useFirstTheme(): string | undefined {
  const [error, setError] = useState<string>();
  const deck = currentDeck();
  const empty = themes().ready && !themes().value;
  useEffect(() => {
    if (!empty) return;
    api<Theme[]>("/themes")
      .then((all) => startFrom(all.find((theme) => theme.deck === deck)?.id ?? deck))
      .catch((fault) => setError(messageOf(fault)));
  }, [deck, empty]);
  return empty ? error : undefined;
}

function Actions({ spec, findings }: { spec: Spec; findings?: Finding[] }) {
  const [open, setOpen] = useState<"print" | "export">();
  const close = () => setOpen(undefined);
  return (
    <>
      <FileButton multiple onFiles={async (files) => addTheme(await openTheme(files))}>
        Open
      </FileButton>
      <Button icon="download" onClick={() => attempt(saveTheme(spec))}>
        Save
      </Button>
      <Button icon="cards" onClick={() => setOpen("export")}>
        Export
      </Button>
      <PlayButton spec={spec} />
      <Button kind="primary" class="studio-print" icon="print" onClick={() => setOpen("print")}>
        Print
      </Button>
      {open === "print" && <PrintDialog spec={spec} findings={findings} onClose={close} />}
      {open === "export" && <ExportDialog spec={spec} findings={findings} onClose={close} />}
    </>
  );
}
