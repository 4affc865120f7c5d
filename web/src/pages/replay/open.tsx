import { useEffect, useRef, useState } from "preact/hooks";
import type { Fault } from "../../api/learn.gen";
import { ApiError, messageOf } from "../../lib/api";
import { rich, t } from "../../lib/language";
import { classes } from "../../lib/words";
import { Button, Field, Icon, Notice, Page } from "../../ui";
import { openRecord } from "./address";
import example from "./example.baize";
import { maxRecordBytes } from "./packed";

const sample = "game: nockwood\nplayers: 2\n\nshuffle Fl/Sp He/Sp Sp/Sp …\n1 play Fl/Co\n2 swap He/Sp";

/** What was typed outlasts a look at its replay. */
let draft = "";

/** Takes a record, saved or typed. One with a fault is put in the box, to be mended there. */
export function Open() {
  const [text, setText] = useState(draft);
  const [fault, setFault] = useState<Partial<Fault>>();
  const [dropping, setDropping] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  const chooser = useRef<HTMLInputElement>(null);
  draft = text;
  useEffect(() => {
    if (box.current && fault?.line) selectLine(box.current, fault.line);
  }, [fault]);

  async function open(record: string | File) {
    try {
      if (record instanceof File && record.size > maxRecordBytes)
        throw new Error(
          t("{file} is larger than 1 MiB, which is the most that this page takes.", { file: record.name }),
        );
      await openRecord(record);
    } catch (error) {
      const found = (error instanceof ApiError ? error.body : undefined) as Partial<Fault> | undefined;
      if (found?.file && record instanceof File) setText(found.file);
      setFault({ line: found?.line, error: messageOf(error) });
    }
  }

  return (
    <Page
      title={t("Replay a game")}
      lead={t("Step through it with every hand open, and see where it was won and lost.")}
      width="narrow"
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: dropping is a short cut for the button inside */}
      <div
        class={classes("stack replay-open", dropping && "dropping")}
        onDragOver={(event) => {
          if (!event.dataTransfer?.types.includes("Files")) return;
          event.preventDefault();
          setDropping(true);
        }}
        onDragLeave={() => setDropping(false)}
        onDrop={(event) => {
          const file = event.dataTransfer?.files[0];
          setDropping(false);
          if (!file) return;
          event.preventDefault();
          open(file);
        }}
      >
        <p>
          {rich(
            "A game played here has a Replay button at its end, and <link>the front page</link> lists your tables. Any other game needs its record: a {baize} file, or one that you type from a game with real cards.",
            { link: (words) => <a href="/">{words}</a>, baize: <code>.baize</code> },
          )}
        </p>
        <div class="row">
          <Button kind="primary" icon="upload" onClick={() => chooser.current?.click()}>
            {t("Open a saved record")}
          </Button>
          <a class="button" href="/replay/example">
            <Icon name="chart" /> {t("See an example")}
          </a>
          <input
            ref={chooser}
            type="file"
            hidden
            onChange={({ currentTarget: input }) => {
              if (input.files?.[0]) open(input.files[0]);
              input.value = "";
            }}
          />
        </div>
        {fault && <Notice kind="error">{fault.error}</Notice>}
        <Field label={t("Or type or paste a record")}>
          <textarea
            ref={box}
            rows={10}
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            translate={false}
            placeholder={sample}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </Field>
        <div class="row">
          <Button kind={text ? "primary" : "plain"} onClick={() => open(text)}>
            {t("Replay this record")}
          </Button>
          {!text && (
            <Button kind="quiet" onClick={() => setText(example)}>
              {t("Fill in the example")}
            </Button>
          )}
        </div>
        <Format />
      </div>
    </Page>
  );
}

function selectLine(box: HTMLTextAreaElement, number: number): void {
  const lines = box.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  box.focus({ preventScroll: true });
  box.scrollIntoView({ block: "nearest" });
  box.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  box.scrollTo(0, (box.scrollHeight * (number - 0.5)) / lines.length - box.clientHeight / 2);
}

function Format() {
  return (
    <details>
      <summary>{t("How to write a record")}</summary>
      <ol class="prose">
        <li>
          {rich(
            "Start with {game} and {players}. You may add {names}, {rules} for variants, and {dealer} if the last seat did not deal.",
            {
              game: <code>game:</code>,
              players: <code>players:</code>,
              names: <code>names:</code>,
              rules: <code>rules:</code>,
              dealer: <code>dealer:</code>,
            },
          )}
        </li>
        <li>
          {rich(
            "After {shuffle}, list the shuffled cards from the top down, in the decks’ <link>notation</link>. Do the same after any move that shuffles.",
            { shuffle: <code>shuffle</code>, link: (words) => <a href="/guide">{words}</a> },
          )}
        </li>
        <li>
          {t("Give each move a line: the seat’s number, then the move. The record may stop before the game’s end.")}
        </li>
        <li>{rich("Put a line {code} between the games of a match.", { code: <code>---</code> })}</li>
      </ol>
    </details>
  );
}
