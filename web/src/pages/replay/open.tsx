import { useEffect, useRef, useState } from "preact/hooks";
import type { Fault } from "../../api/learn.gen";
import { ApiError, messageOf } from "../../lib/api";
import { classes } from "../../lib/words";
import { Button, Field, Icon, Notice, Page } from "../../ui";
import { openRecord } from "./address";
import example from "./example.baize";
import { maxRecordBytes } from "./packed";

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
        throw new Error(`${record.name} is larger than 1 MiB, which is the most that this page takes.`);
      await openRecord(record);
    } catch (error) {
      const found = (error instanceof ApiError ? error.body : undefined) as Partial<Fault> | undefined;
      if (found?.file && record instanceof File) setText(found.file);
      setFault({ line: found?.line, error: messageOf(error) });
    }
  }

  return (
    <Page
      title="Replay a game"
      lead="Step through it with every hand open, and see where it was won and lost."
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
          A game played here has a Replay button at its end, and <a href="/">the front page</a> lists your tables. Any
          other game needs its record: a <code>.baize</code> file, or one that you type from a game with real cards.
        </p>
        <div class="row">
          <Button kind="primary" icon="upload" onClick={() => chooser.current?.click()}>
            Open a saved record
          </Button>
          <a class="button" href="/replay/example">
            <Icon name="chart" /> See an example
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
        <Field label="Or type or paste a record">
          <textarea
            ref={box}
            rows={10}
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            placeholder={"game: nockwood\nplayers: 2\n\nshuffle Fl/Sp He/Sp Sp/Sp …\n1 play Fl/Co\n2 swap He/Sp"}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </Field>
        <div class="row">
          <Button kind={text ? "primary" : "plain"} onClick={() => open(text)}>
            Replay this record
          </Button>
          {!text && (
            <Button kind="quiet" onClick={() => setText(example)}>
              Fill in the example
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
      <summary>How to write a record</summary>
      <ol class="prose">
        <li>
          Start with <code>game:</code> and <code>players:</code>. You may add <code>names:</code>, <code>rules:</code>{" "}
          for variants, and <code>dealer:</code> if the last seat did not deal.
        </li>
        <li>
          After <code>shuffle</code>, list the shuffled cards from the top down, in the decks’{" "}
          <a href="/guide">notation</a>. Do the same after any move that shuffles.
        </li>
        <li>Give each move a line: the seat’s number, then the move. The record may stop before the game’s end.</li>
        <li>
          Put a line <code>---</code> between the games of a match.
        </li>
      </ol>
    </details>
  );
}
