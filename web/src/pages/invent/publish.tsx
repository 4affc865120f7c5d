import { useState } from "preact/hooks";
import type { LibraryEntries, Published, Refused } from "../../api/library.gen";
import { ApiError, api, messageOf, useApi } from "../../lib/api";
import { identified, playerName } from "../../lib/identity";
import { navigate } from "../../lib/router";
import { Button, Dialog, Field, Form, Notice, Switch } from "../../ui";
import { edit, type Writing } from "./drafts";
import { creditOf, titleOf, withHeading } from "./heading";

interface PublishProps {
  writing: Writing;
  onPlace(line: number, column: number): void;
  onClose(): void;
}

export function Publish({ writing: { text, remixes }, onPlace, onClose }: PublishProps) {
  const [title, setTitle] = useState(titleOf(text));
  const [credit, setCredit] = useState(creditOf(text) || (playerName.value && `By ${playerName.value}.`));
  const [listed, setListed] = useState(false);
  const [refusal, setRefusal] = useState<Partial<Refused>>();
  const closed = useApi<LibraryEntries>("/library").data?.publishing === false;

  async function publish() {
    const body = withHeading(text, title.trim(), credit.trim());
    const terms = new URLSearchParams({ listed: String(listed), ...(remixes && { remixes }) });
    edit(body);
    try {
      await identified();
      const { ref } = await api<Published>(`/library?${terms}`, { body });
      navigate(`/library/${ref}`);
    } catch (error) {
      setRefusal(
        error instanceof ApiError && error.status === 422 ? (error.body as Refused) : { error: messageOf(error) },
      );
    }
  }
  function mend() {
    onClose();
    // An open dialog keeps the focus.
    setTimeout(() => onPlace(refusal?.line ?? 1, refusal?.column ?? 1));
  }
  return (
    <Dialog
      title="Publish your game"
      onClose={onClose}
      actions={
        refusal?.line ? (
          <Button kind="primary" onClick={mend}>
            Go to line {refusal.line}
          </Button>
        ) : (
          <Button kind="primary" type="submit" form="invent-publish" disabled={closed}>
            Publish and get a link
          </Button>
        )
      }
    >
      <Form id="invent-publish" class="stack" onSubmit={publish}>
        {closed && <Notice kind="warning">This server does not take new games. Save yours as a file instead.</Notice>}
        {refusal && (
          <Notice kind="error">
            {refusal.line ? `Line ${refusal.line} must be mended first. ${refusal.message}` : refusal.error}
          </Notice>
        )}
        <p>
          This version gets a page of its own, where you invite friends to play. It never changes, but you can publish
          another.
        </p>
        <Field label="Title">
          <input value={title} required maxLength={60} onInput={(event) => setTitle(event.currentTarget.value)} />
        </Field>
        <Field label="Credit" help={remixes && "Add your own name. The page also says which game this remixes."}>
          <input
            value={credit}
            placeholder="By …"
            maxLength={200}
            onInput={(event) => setCredit(event.currentTarget.value)}
          />
        </Field>
        <Switch
          label="List it in the library"
          help="Otherwise only people with the link can find it."
          checked={listed}
          onChange={setListed}
        />
      </Form>
    </Dialog>
  );
}
