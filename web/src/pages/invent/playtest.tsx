import { useEffect, useRef, useState } from "preact/hooks";
import type { Finding } from "../../api/invent.gen";
import { messageOf } from "../../lib/api";
import { Shelf } from "../../lib/shelf";
import { count } from "../../lib/words";
import { Button, Notice } from "../../ui";
import { linkTo } from "../replay/address";
import { pack } from "../replay/packed";
import { runPlaytest, type Tested } from "./run-playtest";

/** Each draft's last playtest, under the draft's ID. */
const playtests = new Shelf<Tested>("playtests", { most: 20 });

/** It belongs to the workbench, so that it runs on while another tab is in front. */
export function usePlaytest(draft: string) {
  const [done, setDone] = useState<number>();
  const [failure, setFailure] = useState<string>();
  const abort = useRef<AbortController>(undefined);
  const last = playtests.items.value.find(({ id }) => id === draft);
  const stop = () => abort.current?.abort();
  useEffect(() => stop, []);
  async function start(text: string) {
    abort.current = new AbortController();
    const { signal } = abort.current;
    const earlier = last?.value.text === text ? last.value.earlier : last?.value.text;
    setFailure(undefined);
    setDone(0);
    try {
      playtests.put(await runPlaytest({ text, earlier }, signal, setDone), last, draft);
    } catch (error) {
      if (!signal.aborted) setFailure(messageOf(error));
    }
    setDone(undefined);
  }
  return { tested: last?.value, done, failure, start, stop };
}

interface PlaytestProps {
  playtest: ReturnType<typeof usePlaytest>;
  text: string;
  onLines(first: number, last: number): void;
}

export function Playtest({ playtest: { tested, done, failure, start, stop }, text, onLines }: PlaytestProps) {
  const stale = tested && tested.text !== text;
  return (
    <div class="invent-page stack">
      {done !== undefined ? (
        <div class="invent-progress">
          <progress value={done} aria-label="Playtest" />
          <Button onClick={stop}>Stop</Button>
        </div>
      ) : (
        (!tested || stale) && (
          <>
            <p>
              {stale
                ? "You have changed the rules since the playtest below."
                : "Bots play your game thousands of times, and say whether it is fair, whether skill counts, and which rules never matter."}
            </p>
            <Button kind="primary" icon="bot" onClick={() => void start(text)}>
              {stale ? "Playtest, and compare" : "Run a playtest"}
            </Button>
          </>
        )
      )}
      {failure && <Notice kind="error">{failure}</Notice>}
      {tested && <Findings tested={tested} text={text} onLines={onLines} />}
    </div>
  );
}

function Findings({ tested, text, onLines }: Omit<PlaytestProps, "playtest"> & { tested: Tested }) {
  const { verdict, against, findings, unsure, notes, tables } = tested.report;
  const section = (heading: string, list: Finding[]) =>
    list.length > 0 && (
      <section class="stack">
        <h3>{heading}</h3>
        {list.map((finding) => (
          <Found
            key={finding.title}
            finding={finding}
            shift={shiftOf(tested.text, text, finding.line)}
            onLines={onLines}
          />
        ))}
      </section>
    );
  return (
    <>
      <Notice kind={findings.length > 0 ? "warning" : "success"}>
        <strong>{verdict}</strong>
      </Notice>
      {against && <Sentences heading="Against the last version" sentences={against.summary} />}
      {section("Worth mending", findings)}
      {section("Too close to call", unsure)}
      {section("Worth knowing", notes)}
      {tables
        .filter((table) => table !== null)
        .map(({ players, summary }) => (
          <Sentences key={players} heading={`With ${count(players, "player")}`} sentences={summary} />
        ))}
      <p class="muted small">{tested.basis}</p>
    </>
  );
}

function Sentences({ heading, sentences }: { heading: string; sentences: string[] }) {
  return (
    <section>
      <h3>{heading}</h3>
      <ul>
        {sentences.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </section>
  );
}

/** How far a line of the tested text has since moved: to the nearest that reads the same. */
function shiftOf(tested: string, text: string, line = 0): number {
  const was = tested.split("\n")[line - 1];
  const shifts = text.split("\n").flatMap((now, i) => (now === was ? i + 1 - line : []));
  return shifts.sort((a, b) => Math.abs(a) - Math.abs(b))[0] ?? 0;
}

function Found({ finding, shift, onLines }: Pick<PlaytestProps, "onLines"> & { finding: Finding; shift: number }) {
  const { title, details, advice, line, last_line: last = line, record } = finding;
  const [packed, setPacked] = useState<string>();
  useEffect(() => {
    if (record) pack(record).then(setPacked);
  }, [record]);
  return (
    <article class="invent-finding stack">
      <strong>{title}</strong>
      {details.length > 0 && <p class="muted small">{details.join(" ")}</p>}
      {advice && <p>{advice}</p>}
      <div class="row">
        {line && last && (
          <Button icon="edit" onClick={() => onLines(line + shift, last + shift)}>
            {last > line ? `Lines ${line + shift} to ${last + shift}` : `Line ${line + shift}`}
          </Button>
        )}
        {record && packed && (
          <a class="button" target="_blank" rel="noreferrer" href={linkTo({ place: "record", number: 1, packed })}>
            Watch a game that shows it
          </a>
        )}
      </div>
    </article>
  );
}
