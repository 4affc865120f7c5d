import { count } from "../../lib/words";
import { Button, Icon, Notice } from "../../ui";
import { edit } from "./draft";
import type { Finding } from "./spec";
import { failures } from "./use-preview";

/** The failing checks in a sentence, before a theme is put to use. */
export function Failing({ findings }: { findings?: Finding[] }) {
  const failed = failures(findings);
  if (failed.length === 0) return null;
  return (
    <Notice kind="warning">
      This theme fails {count(failed.length, "check")}: {failed.join("; ")}
    </Notice>
  );
}

/** What fails, with how to mend it, and the rest folded away. Without findings, the theme could not be drawn. */
export function Checks({ findings }: { findings?: Finding[] }) {
  if (!findings) {
    return (
      <section class="panel studio-checks" aria-label="Checks">
        <p class="studio-unchecked bad">
          <Icon name="warning" />
          <strong>Not checked: your last change could not be drawn</strong>
        </p>
      </section>
    );
  }
  const failed = findings.filter(({ ok }) => !ok);
  return (
    <section class="panel studio-checks" aria-label="Checks">
      <details>
        <summary class={failed.length ? "bad" : "good"}>
          <Icon name={failed.length ? "warning" : "check"} />
          <strong aria-live="polite">
            {failed.length
              ? `${count(failed.length, "check")} of ${findings.length} to mend`
              : `All ${findings.length} checks pass`}
          </strong>
          <span class="muted small">Details</span>
        </summary>
        <Findings findings={findings.filter(({ ok }) => ok)} />
        <p class="small">
          The guide says <a href="/guide/design">what every NoGame theme must keep</a>.
        </p>
      </details>
      {failed.length > 0 && <Findings findings={failed} />}
    </section>
  );
}

function Findings({ findings }: { findings: Finding[] }) {
  return (
    <ul class="plain-list">
      {findings.map(({ check, ok, detail, advice, mend, rename }) => (
        <li key={check} class={ok ? "good" : "bad"}>
          <Icon name={ok ? "check" : "close"} />
          <div>
            <strong>
              {check}
              <span class="visually-hidden">{ok ? ": passes" : ": fails"}</span>
            </strong>
            <p class="muted small">{detail}</p>
            {advice && <p class="small">{advice}</p>}
            {mend && <Button onClick={() => edit(mend.table, { colour: mend.colour })}>Use {mend.colour}</Button>}
            {rename && <Button onClick={() => edit(rename.table, { name: rename.name })}>Call it {rename.name}</Button>}
          </div>
        </li>
      ))}
    </ul>
  );
}
