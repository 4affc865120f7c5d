import { useEffect, useState } from "preact/hooks";
import type { Verdict } from "../../api/library.gen";
import { ApiError, api, messageOf } from "../../lib/api";
import { t } from "../../lib/language";
import { Button } from "../../ui";

/** What bots found. The server works it out for a game's first reader, and keeps it. */
export function PlaytestVerdict({ name }: { name: string }) {
  const [answer, setAnswer] = useState<{ verdict?: Verdict; failure?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    const abort = new AbortController();
    setAnswer({});
    api<Verdict>(`/library/${encodeURIComponent(name)}/verdict`, { method: "POST", signal: abort.signal }).then(
      (verdict) => setAnswer({ verdict }),
      (failure) => abort.signal.aborted || setAnswer({ failure }),
    );
    return () => abort.abort();
  }, [name, attempt]);
  const { verdict, failure } = answer;
  if (failure instanceof ApiError && failure.status === 403) return null;
  return (
    <section class="panel stack" aria-live="polite">
      <h2>{t("Playtest")}</h2>
      {verdict ? (
        <>
          <p>{verdict.verdict}</p>
          {verdict.findings.length > 0 && (
            <ul>
              {verdict.findings.map((finding) => (
                <li key={finding}>{finding}</li>
              ))}
            </ul>
          )}
          <p class="muted small">{verdict.basis}</p>
        </>
      ) : failure ? (
        <>
          <p>{messageOf(failure)}</p>
          <Button onClick={() => setAttempt(attempt + 1)}>{t("Try again")}</Button>
        </>
      ) : (
        <p class="muted">{t("Bots are playing it now. This takes some seconds, the first time.")}</p>
      )}
    </section>
  );
}
