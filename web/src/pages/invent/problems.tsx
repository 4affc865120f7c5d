import { type ReadonlySignal, useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { Checked, Deal, Error as Mistake } from "../../api/invent.gen";
import { api, messageOf } from "../../lib/api";
import { classes, count } from "../../lib/words";
import { Button, Icon } from "../../ui";
import type { Sitting } from "./sitting";

/** Random games cost the server a second, so they wait for a longer rest than the table does. */
const restMillis = 900;

export interface Problem extends Mistake {
  severity: "error" | "warning";
  /** A game that leads to it. */
  deal?: Deal;
}

export interface Verdict {
  /** The text that it is about. */
  text: string;
  problems: Problem[];
  /** The random games that were played, once they have been. */
  games?: number;
  /** Why they could not be. */
  failure?: string;
}

/** What is known to be wrong with the latest text that the server has seen. */
export function useVerdict(sitting: Sitting): ReadonlySignal<Verdict> {
  const checked = useSignal<Partial<Checked> & { text: string; failure?: string }>();
  useSignalEffect(() => {
    const text = sitting.text.value;
    if (!text || sitting.trouble.value || (checked.peek()?.text === text && !checked.peek()?.failure)) return;
    const abort = new AbortController();
    const check = () =>
      api<Checked>("/invent/check", { body: { text }, signal: abort.signal }).then(
        (answer) => {
          checked.value = { ...answer, text };
        },
        (error) => {
          if (!abort.signal.aborted) checked.value = { text, failure: messageOf(error) };
        },
      );
    const timer = setTimeout(check, restMillis);
    return () => {
      clearTimeout(timer);
      abort.abort();
    };
  });
  return useComputed(() => {
    const seen = sitting.mistake.value ?? sitting.fault.value;
    if (seen) return { text: seen.text, problems: [{ ...seen.error, severity: "error" }] };
    const text = sitting.text.value;
    if (checked.value?.text !== text) return { text, problems: [] };
    const { mistake, deal, warnings = [], games, failure } = checked.value;
    const problems: Problem[] = warnings.map((warning) => ({ ...warning, severity: "warning" }));
    return {
      text,
      games,
      failure,
      problems: mistake ? [{ ...mistake, deal, severity: "error" }, ...problems] : problems,
    };
  });
}

interface ProblemsProps {
  verdict: Verdict;
  /** The verdict is about the text as it stands. */
  current: boolean;
  /** Why the server has not seen that. */
  trouble?: string;
  onPlace(line: number, column: number): void;
  onDeal(deal: Deal): void;
}

export function Problems({ verdict, current, trouble, onPlace, onDeal }: ProblemsProps) {
  const { problems, failure = trouble } = verdict;
  const games = current ? verdict.games : undefined;
  return (
    <div class="invent-problems small" role="status" aria-label="Mistakes">
      {problems.map(({ line, column, message, mend, severity, deal }) => (
        <div key={`${line} ${column} ${message}`} class={classes("invent-problem", severity)}>
          <button type="button" class="bare" onClick={() => onPlace(line, column)}>
            <strong>Line {line}:</strong> {message} {mend}
          </button>
          {deal && <Button onClick={() => onDeal(deal)}>Show it on the table</Button>}
        </div>
      ))}
      {problems.length === 0 && (
        <p class="invent-problem muted">
          {games !== undefined && <Icon name="check" />}
          {games === undefined
            ? failure
              ? `Not checked. ${failure}`
              : "Checking…"
            : `No mistakes in ${count(games, "random game")}.`}
        </p>
      )}
    </div>
  );
}
