import { count } from "../../lib/words";
import { Button, Icon } from "../../ui";
import { edit } from "./draft";
import type { Finding } from "./spec";

/** What fails, with how to mend it, and the rest folded away. */
export function Checks({ findings }: { findings: Finding[] }) {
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
          The guide says <a href="/guide/design">what every NoGame design must keep</a>.
        </p>
      </details>
      {failed.length > 0 && <Findings findings={failed} />}
    </section>
  );
}

function Findings({ findings }: { findings: Finding[] }) {
  return (
    <ul class="plain-list">
      {findings.map(({ check, ok, detail, advice, mend }) => (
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
          </div>
        </li>
      ))}
    </ul>
  );
}
