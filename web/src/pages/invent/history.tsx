import { useEffect, useState } from "preact/hooks";
import type { Draft } from "../../api/library.gen";
import { messageOf, useApi } from "../../lib/api";
import { Button, Dialog, Field, Loading, Notice } from "../../ui";
import { edit, fetchDraft, sendAll } from "./drafts";
import { Difference } from "./editor/difference";

const times = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "medium" });

export function History({ id, text, onClose }: { id: string; text: string; onClose(): void }) {
  const [history, setHistory] = useState<Draft["history"]>();
  const [picked, setPicked] = useState<number>();
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    // The present text is saved first, so that going back loses nothing.
    sendAll()
      .then(() => fetchDraft(id))
      .then(
        (latest) => setHistory(latest.history.slice(latest.text === text ? 1 : 0)),
        (error) => setFailure(messageOf(error)),
      );
  }, [id]);
  const revision = picked ?? history?.[0]?.revision;
  const { data: old, error = failure } = useApi<Draft>(revision ? `/drafts/${id}?revision=${revision}` : undefined);
  function restore() {
    if (old) edit(old.text);
    onClose();
  }
  return (
    <Dialog
      title="History"
      wide
      onClose={onClose}
      actions={
        revision && (
          <Button kind="primary" disabled={!old} onClick={restore}>
            Go back to this version
          </Button>
        )
      }
    >
      <div class="stack">
        {history?.length === 0 && <p>There is no earlier version yet. They are kept here as you type.</p>}
        {revision && (
          <Field
            label="Earlier version"
            help="Struck out in red is what it had; in green is what you have written since."
          >
            <select value={revision} onChange={(event) => setPicked(Number(event.currentTarget.value))}>
              {history?.map((one) => (
                <option key={one.revision} value={one.revision}>
                  {times.format(Date.parse(one.saved))}
                </option>
              ))}
            </select>
          </Field>
        )}
        {error && <Notice kind="error">{error}</Notice>}
        {old ? <Difference before={old.text} after={text} /> : !error && history?.length !== 0 && <Loading />}
      </div>
    </Dialog>
  );
}
