import "./studio.css";
import { useEffect, useState } from "preact/hooks";
import { adoptTheme, builtinThemes } from "../../cards/themes";
import { useApi } from "../../lib/api";
import { navigate } from "../../lib/router";
import { Button, Loading, Notice, Page, toast } from "../../ui";
import { Bench } from "./bench";
import { attempt, FileButton } from "./controls";
import { currentDeck, draft, replace, startFrom } from "./draft";
import { openTheme, saveTheme } from "./files";
import { ExportDialog, PrintDialog } from "./output";
import type { Choices, Spec } from "./spec";
import { drawPreview } from "./use-preview";

export default function Studio() {
  const { data: choices, error } = useApi<Choices>("/studio", { constant: true });
  const spec = draft();
  const missing = spec ? undefined : builtinThemes(currentDeck())[0]?.id;
  useEffect(() => {
    if (missing) attempt(startFrom(missing));
  }, [missing]);
  return (
    <Page
      title="Studio"
      lead="Design a deck of your own, then play with it or print it."
      actions={spec && <Actions spec={spec} />}
    >
      {error && <Notice kind="error">{error}</Notice>}
      {spec && choices ? <Bench spec={spec} choices={choices} /> : !error && <Loading />}
    </Page>
  );
}

async function playWith(spec: Spec): Promise<void> {
  adoptTheme(await drawPreview(spec, "screen"));
  navigate("/");
  toast(`Your tables in this browser now show ${spec.name || "this design"}.`);
}

function Actions({ spec }: { spec: Spec }) {
  const [open, setOpen] = useState<"print" | "export">();
  const close = () => setOpen(undefined);
  return (
    <>
      <FileButton accept=".toml,.txt,image/*" multiple onFiles={async (files) => replace(await openTheme(files))}>
        Open
      </FileButton>
      <Button icon="download" onClick={() => attempt(saveTheme(spec))}>
        Save
      </Button>
      <Button icon="cards" onClick={() => setOpen("export")}>
        Export
      </Button>
      <Button icon="play" onClick={() => attempt(playWith(spec))}>
        Play with it
      </Button>
      <Button kind="primary" class="studio-print" icon="print" onClick={() => setOpen("print")}>
        Print
      </Button>
      {open === "print" && <PrintDialog spec={spec} onClose={close} />}
      {open === "export" && <ExportDialog spec={spec} onClose={close} />}
    </>
  );
}
