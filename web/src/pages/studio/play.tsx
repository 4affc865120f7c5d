import { useState } from "preact/hooks";
import { adoptTheme } from "../../cards/themes";
import { navigate } from "../../lib/router";
import { Button, Dialog, toast } from "../../ui";
import { Failing } from "./checks";
import { attempt } from "./controls";
import { themes } from "./draft";
import type { Spec } from "./spec";
import { drawPreview, failures, type Preview } from "./use-preview";

async function playWith(spec: Spec, { findings: _, ...drawn }: Preview): Promise<void> {
  const work = themes(spec.deck);
  // Removing it from the shelf is also how it leaves the tables' settings.
  const { id } = work.item.value ?? work.add(spec);
  if (!(await adoptTheme(drawn, id))) {
    throw new Error("This browser cannot keep the theme, so your tables will not show it. Save it as a file.");
  }
  navigate("/");
  toast(`Your tables in this browser now show ${drawn.name}.`);
}

/** Has this browser's tables show the theme. One that fails a check is asked about first. */
export function PlayButton({ spec }: { spec: Spec }) {
  const [doubted, setDoubted] = useState<Preview>();
  const close = () => setDoubted(undefined);
  async function check() {
    const drawn = await drawPreview(spec, "screen");
    if (failures(drawn.findings).length > 0) setDoubted(drawn);
    else await playWith(spec, drawn);
  }
  const choices = doubted && (
    <>
      <Button onClick={() => attempt(playWith(spec, doubted))}>Play with it anyway</Button>
      <Button kind="primary" onClick={close}>
        Mend it first
      </Button>
    </>
  );
  return (
    <>
      <Button icon="play" onClick={() => attempt(check())}>
        Play with it
      </Button>
      {doubted && (
        <Dialog title="These cards may be hard to read" onClose={close} actions={choices}>
          <Failing findings={doubted.findings} />
        </Dialog>
      )}
    </>
  );
}
