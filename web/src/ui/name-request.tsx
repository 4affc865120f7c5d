import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Player } from "../api/players.gen";
import { messageOf } from "../lib/api";
import { maxNameLength, playerName } from "../lib/identity";
import { rich, t } from "../lib/language";
import { becomePlayer, me, refreshMe } from "../lib/player";
import { route } from "../lib/router";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { Field } from "./fields";
import { Form } from "./form";

const waiting = signal<(player?: Player) => void>();

/** Returns this browser's player, after asking for a name if there is none. It returns nothing if they decline. */
export async function needPlayer(): Promise<Player | undefined> {
  // The device may have been signed out since it was last asked.
  await refreshMe().catch(() => undefined);
  return (
    me.peek()?.player ??
    new Promise((resolve) => {
      waiting.peek()?.();
      waiting.value = resolve;
    })
  );
}

function settle(player?: Player): void {
  waiting.peek()?.(player);
  waiting.value = undefined;
}

/** The dialog of `needPlayer`. The app draws it once. */
export function NameRequest() {
  useEffect(() => settle(), [route.value]);
  if (!waiting.value) return null;
  const join = `/me/join?${new URLSearchParams({ next: location.pathname + location.search })}`;
  return (
    <Dialog title={t("What shall we call you?")} onClose={() => settle()}>
      <div class="stack">
        <NewPlayerForm onMade={settle} />
        <p class="muted small">
          {rich("Played here on another device? <a>Bring your player to this one.</a>", {
            a: (words) => <a href={join}>{words}</a>,
          })}
        </p>
      </div>
    </Dialog>
  );
}

export function NewPlayerForm({ onMade }: { onMade?: (player?: Player) => void }) {
  const [name, setName] = useState(playerName.peek());
  const [error, setError] = useState<string>();
  return (
    <Form class="stack" onSubmit={() => becomePlayer(name).then(onMade, (failure) => setError(messageOf(failure)))}>
      <Field label={t("Your name")} help={t("A name is all it takes: no e-mail, no password.")} error={error}>
        <input
          required
          dir="auto"
          autocomplete="nickname"
          maxLength={maxNameLength}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </Field>
      <Button type="submit" kind="primary">
        {t("Continue")}
      </Button>
    </Form>
  );
}
