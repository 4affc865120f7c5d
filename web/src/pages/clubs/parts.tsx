// Pieces that several of a club's pages share.
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import type { Player } from "../../api/players.gen";
import { messageOf, request } from "../../lib/api";
import { download } from "../../lib/browser";
import { number, richList, t } from "../../lib/language";
import { Button, Dialog, Form, Loading, Notice, Page, PlayerName, toast } from "../../ui";
import type { Parts } from "./live";

export const maxNameLength = 60;

export function points(n: number): string {
  return number(n, { maximumFractionDigits: 2 });
}

export function Names({ players }: { players: Player[] }) {
  return richList(players.map((player) => <PlayerName key={player.id} player={player} />));
}

/** Stands for a page whose subject has not come, or cannot. */
export function Waiting({ error }: { error?: string }) {
  return (
    <Page title={t("Clubs")} width="narrow" bare={!error}>
      {error ? (
        <div class="stack">
          <Notice kind="error">{error}</Notice>
          <div>
            <a class="button" href="/clubs">
              {t("Your clubs")}
            </a>
          </div>
        </div>
      ) : (
        <Loading />
      )}
    </Page>
  );
}

interface ListingProps<T> {
  list: Parts<T>;
  empty?: string;
  children(items: T[]): ComponentChildren;
}

/** A list that comes in parts. */
export function Listing<T>({ list: { data, error, more }, empty, children }: ListingProps<T>) {
  if (!data) return error ? <Notice kind="error">{error}</Notice> : <Loading />;
  return (
    <>
      {data.items.length > 0 ? children(data.items) : empty && <p class="muted">{empty}</p>}
      {data.next !== undefined && (
        <div>
          <Button onClick={more}>{t("Show more")}</Button>
        </div>
      )}
    </>
  );
}

interface AskProps {
  title: string;
  /** The button's words. */
  action: string;
  danger?: boolean;
  /** The dialog closes when it resolves, and shows why if it is rejected. */
  onSubmit(): Promise<unknown>;
  onClose(): void;
  children: ComponentChildren;
}

/** A form in a dialog. */
export function Ask({ title, action, danger, onSubmit, onClose, children }: AskProps) {
  const id = useId();
  const [error, setError] = useState<string>();
  function submit() {
    setError(undefined);
    return onSubmit().then(onClose, (failure) => setError(messageOf(failure)));
  }
  const actions = (
    <>
      {error && <Notice kind="error">{error}</Notice>}
      <Button type="submit" form={id} kind={danger ? "danger" : "primary"} class="large">
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <Form id={id} class="stack" onSubmit={submit}>
        {children}
      </Form>
    </Dialog>
  );
}

interface ConfirmProps {
  label: string;
  kind?: "primary" | "danger";
  onConfirm(): Promise<unknown>;
  /** What will follow. */
  children: ComponentChildren;
}

/** A button for what cannot be taken back. */
export function Confirm({ label, kind = "danger", onConfirm, children }: ConfirmProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind={kind} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Ask
          title={label}
          action={label}
          danger={kind === "danger"}
          onSubmit={onConfirm}
          onClose={() => setOpen(false)}
        >
          <p>{children}</p>
        </Ask>
      )}
    </>
  );
}

/** A link would not do: a browser without cookies is known only by a header. */
export function SaveStandings({ path, name }: { path: string; name: string }) {
  const save = () =>
    request(`${path}/standings.csv`)
      .then(async (response) => download(`${name}.csv`, await response.blob()))
      .catch((failure) => toast(messageOf(failure), "error"));
  return (
    <Button icon="download" onClick={save}>
      {t("Save as CSV")}
    </Button>
  );
}
