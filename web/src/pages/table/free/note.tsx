import { useState } from "preact/hooks";
import type { FreeRule } from "../../../api/wire.gen";
import { authored, t } from "../../../lib/language";
import { Button, Dialog, Field, Form, Icon, IconButton } from "../../../ui";
import { useTable } from "../context";
import type { Asked } from "./dialogs";

const maxRuleLength = 500;

/** The rules so far, which anyone seated may add to. */
export function NoteDialog({ play: { feed, view }, onClose }: Asked) {
  const [draft, setDraft] = useState<FreeRule>({ text: "" });
  const rules = feed.note.value;
  // If another has changed the rule meanwhile, these words are kept, as a new one.
  const editing = rules.some(({ id }) => id === draft.id);
  const save = async (text: string) =>
    (await feed.act({ do: "note", rule: { id: editing ? draft.id : undefined, text } })) && setDraft({ text: "" });
  return (
    <Dialog title={t("The rules so far")} onClose={onClose}>
      <div class="stack">
        {rules.length === 0 ? (
          <p class="muted">{t("None yet. Write each rule down as you agree on it: everyone sees this note.")}</p>
        ) : (
          <ol class="free-note">
            {rules.map((rule) => (
              <li key={rule.id} aria-current={rule.id === draft.id}>
                <div>
                  <p {...authored}>{rule.text}</p>
                  {view.seat > 0 && (
                    <IconButton
                      icon="edit"
                      label={t("Change “{text}”", { text: rule.text })}
                      onClick={() => setDraft(rule)}
                    />
                  )}
                </div>
              </li>
            ))}
          </ol>
        )}
        {view.seat > 0 && (
          <Form class="stack" onSubmit={() => save(draft.text)}>
            <Field label={editing ? t("Change the rule") : t("A new rule")}>
              <textarea
                required
                dir="auto"
                rows={2}
                maxLength={maxRuleLength}
                value={draft.text}
                onInput={(event) => setDraft({ ...draft, text: event.currentTarget.value })}
              />
            </Field>
            <div class="row">
              <Button kind="primary" type="submit">
                {editing ? t("Save") : t("Add", {}, "button: add points or a rule")}
              </Button>
              {editing && (
                <Button kind="danger" onClick={() => save("")}>
                  {t("Remove")}
                </Button>
              )}
              {editing ? <Button onClick={() => setDraft({ text: "" })}>{t("Cancel")}</Button> : <WriteAsGame />}
            </div>
          </Form>
        )}
      </div>
    </Dialog>
  );
}

export function WriteAsGame() {
  return (
    <a class="button" href={`/invent?table=${useTable().room.id}`}>
      <Icon name="edit" />
      {t("Write this as a game")}
    </a>
  );
}
