import "../../ui/shelf.css";
import { useEffect, useState } from "preact/hooks";
import type { DraftList, DraftSummary } from "../../api/library.gen";
import { api, messageOf } from "../../lib/api";
import { caughtUp } from "../../lib/identity";
import { navigate } from "../../lib/router";
import { Button, Dialog, IconButton, toast } from "../../ui";
import { isSent, remove, shelf } from "./drafts";
import { titleOf } from "./heading";

const dates = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** So many are listed before the rest are asked for. */
const few = 3;

interface Row {
  id: string;
  title: string;
  at: number;
  unsent?: boolean;
}

/** The server's drafts and this browser's, as one list. */
export function MyDrafts() {
  const [kept, setKept] = useState<DraftSummary[]>([]);
  const [all, setAll] = useState(false);
  const [doomed, setDoomed] = useState<Row>();
  useEffect(() => {
    // A visitor without a device has none, and one without a connection has the shelf's.
    caughtUp()
      .then(() => api<DraftList>("/drafts"))
      .then(
        ({ drafts }) => setKept(drafts),
        () => undefined,
      );
  }, []);
  const both: Row[] = [
    ...kept.map(({ id, title, saved }) => ({ id, title, at: Date.parse(saved) })),
    ...shelf.items.value.map((item) => ({
      id: item.id,
      title: titleOf(item.value.text),
      at: item.at,
      unsent: !isSent(item),
    })),
  ];
  const rows = both
    .sort((a, b) => Number(b.unsent ?? 0) - Number(a.unsent ?? 0) || b.at - a.at)
    .filter((row, i, sorted) => sorted.findIndex(({ id }) => id === row.id) === i);
  if (rows.length === 0) return null;

  async function destroy({ id }: Row) {
    try {
      await remove(id);
      setKept(kept.filter((draft) => draft.id !== id));
    } catch (error) {
      toast(messageOf(error), "error");
    }
    setDoomed(undefined);
  }
  return (
    <section class="stack">
      <h2>My drafts</h2>
      <ul class="plain-list shelf-items invent-drafts">
        {rows.slice(0, all ? undefined : few).map((row) => (
          <li key={row.id}>
            <button type="button" class="bare shelf-item" onClick={() => navigate(`/invent/${row.id}`)}>
              <span>
                <strong>{row.title}</strong>
                <span class="muted small">
                  {dates.format(row.at)}
                  {row.unsent && " · only in this browser"}
                </span>
              </span>
            </button>
            <IconButton icon="trash" label={`Delete ${row.title}`} onClick={() => setDoomed(row)} />
          </li>
        ))}
      </ul>
      {!all && rows.length > few && <Button onClick={() => setAll(true)}>Show all {rows.length}</Button>}
      {doomed && (
        <Dialog
          title="Delete this draft?"
          onClose={() => setDoomed(undefined)}
          actions={
            <>
              <Button onClick={() => setDoomed(undefined)}>Keep it</Button>
              <Button kind="danger" onClick={() => destroy(doomed)}>
                Delete
              </Button>
            </>
          }
        >
          <p>“{doomed.title}” and its history will be gone for good. Whatever you published from it stays.</p>
        </Dialog>
      )}
    </section>
  );
}
