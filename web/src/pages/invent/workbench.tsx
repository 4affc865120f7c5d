import { signal, useComputed, useSignalEffect } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { download } from "../../lib/browser";
import { Button, Icon, IconButton, Notice, useTitle } from "../../ui";
import { edit, isSent, itemOf, openId, shelf, troubles } from "./drafts";
import { Editor, EditorHost } from "./editor";
import { fileNameOf, titleOf } from "./heading";
import { Help } from "./help";
import { History } from "./history";
import { Playtest, usePlaytest } from "./playtest";
import { Problems, useVerdict } from "./problems";
import { Publish } from "./publish";
import { Sitting } from "./sitting";
import { LiveTable } from "./table";

/** How long typing must rest before the table follows it. */
const restMillis = 450;

const tabs = { rules: "Rules", table: "Table", playtest: "Playtest", help: "Help" };
type Tab = keyof typeof tabs;

/** A wide screen always has the rules in sight, beside one of the other tabs. */
const wideScreen = matchMedia("(min-width: 900px)");
const wide = signal(wideScreen.matches);
wideScreen.addEventListener("change", () => {
  wide.value = wideScreen.matches;
});

/** The open draft, which takes the whole screen as a table does. */
export default function Workbench() {
  const [picked, setTab] = useState<Tab>("table");
  const tab = wide.value && picked === "rules" ? "table" : picked;
  const [dialog, setDialog] = useState<"history" | "publish">();
  const id = openId.value;
  const item = itemOf(id);
  const text = useComputed(() => itemOf(openId.value)?.value.text);
  const editor = useMemo(() => new Editor(text.peek() ?? "", edit), []);
  const sitting = useMemo(() => new Sitting(id, ({ line, column }) => goTo(line, column)), []);
  const verdict = useVerdict(sitting);
  const playtest = usePlaytest(id);
  const title = titleOf(text.value ?? "");
  useTitle(title);

  function goTo(line: number, column = 1, lastLine?: number) {
    if (!wide.value) setTab("rules");
    requestAnimationFrame(() => editor.goTo(line, column, lastLine));
  }
  useEffect(() => {
    const resume = () => sitting.follow();
    addEventListener("online", resume);
    return () => {
      removeEventListener("online", resume);
      sitting.close();
      editor.close();
    };
  }, []);
  useSignalEffect(() => {
    const now = text.value;
    if (now === undefined) return;
    editor.take(now);
    const timer = setTimeout(() => sitting.follow(now), sitting.table.peek() ? restMillis : 0);
    return () => clearTimeout(timer);
  });
  useSignalEffect(() => {
    if (verdict.value.text === text.value) editor.mark(verdict.value.problems);
  });
  useSignalEffect(() => {
    if (sitting.text.value === text.value) editor.waitAt(sitting.table.value?.line);
  });
  if (!item) return null;

  const saveFile = () => download(fileNameOf(item.value.text), item.value.text);
  const trouble = !isSent(item) && troubles.value[id];
  const close = () => setDialog(undefined);
  return (
    <main class="invent" data-tab={tab}>
      <div class="invent-bar">
        <a class="button quiet icon-only" href="/invent" aria-label="My drafts" title="My drafts">
          <Icon name="back" />
        </a>
        <div class="invent-title">
          <h1>{title}</h1>
          <span class="muted small">
            {isSent(item)
              ? "Saved"
              : !trouble
                ? "Saving…"
                : shelf.failure.value
                  ? "Not saved"
                  : "Saved in this browser"}
          </span>
        </div>
        <IconButton icon="clock" label="History" onClick={() => setDialog("history")} />
        <IconButton icon="download" label="Save as a file" onClick={saveFile} />
        <Button kind="primary" onClick={() => setDialog("publish")}>
          Publish
        </Button>
      </div>
      {trouble && (shelf.failure.value || trouble !== sitting.trouble.value) && (
        <div class="invent-unsaved small">
          <Notice kind={shelf.failure.value ? "error" : "warning"}>
            {trouble}{" "}
            {shelf.failure.value
              ? "This browser cannot keep your draft either, so save it as a file before you leave."
              : "Your draft is safe in this browser meanwhile."}
          </Notice>
        </div>
      )}
      <nav class="invent-tabs" aria-label="Parts of the draft" data-rapid>
        {Object.entries(tabs)
          .slice(wide.value ? 1 : 0)
          .map(([name, label]) => (
            <button
              key={name}
              type="button"
              class="bare"
              aria-current={name === tab}
              onClick={() => setTab(name as Tab)}
            >
              {label}
              {name === "playtest" && playtest.done !== undefined && ` ${Math.round(100 * playtest.done)}%`}
            </button>
          ))}
      </nav>
      <div class="invent-rules">
        <EditorHost editor={editor} />
        <div class="invent-foot">
          <Problems
            verdict={verdict.value}
            current={verdict.value.text === text.value}
            trouble={sitting.trouble.value}
            onPlace={goTo}
            onDeal={(deal) => {
              setTab("table");
              sitting.change(() => ({ deal, seat: 0 }));
            }}
          />
          <span data-rapid>
            <IconButton icon="undo" label="Undo" onClick={() => editor.undo()} />
          </span>
        </div>
      </div>
      <div class="invent-side">
        {tab === "playtest" ? (
          <Playtest playtest={playtest} text={item.value.text} onLines={(first, last) => goTo(first, 1, last)} />
        ) : tab === "help" ? (
          <Help />
        ) : (
          <LiveTable sitting={sitting} onLine={goTo} />
        )}
      </div>
      {dialog === "history" && <History id={id} text={item.value.text} onClose={close} />}
      {dialog === "publish" && <Publish writing={item.value} onPlace={goTo} onClose={close} />}
    </main>
  );
}
