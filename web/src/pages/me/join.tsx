import { useEffect, useState } from "preact/hooks";
import type { Joining, JoinRequest } from "../../api/players.gen";
import { ApiError, api, messageOf } from "../../lib/api";
import { playerName, reintroduce } from "../../lib/identity";
import { rich, t } from "../../lib/language";
import { me, refreshMe } from "../../lib/player";
import { navigate } from "../../lib/router";
import { Button, Field, Form, Notice, Page, PlayerName, toast } from "../../ui";
import { usePoll } from "./poll";

/** A link's key or a recovery key, and the route that takes it. */
interface Key {
  route: "/me/join" | "/me/recover";
  key: string;
}

const linkKeyLength = 16;

/** Reads a code, a whole link, a recovery key, or all of the file in which one was saved. */
function keyIn(typed: string): Key {
  const key = /\b\w{4}(-\w{4}){5}\b(?!-)/.exec(typed)?.[0] ?? /\/me\/join#(\w+)/.exec(typed)?.[1] ?? typed;
  const letters = key.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "");
  return { route: letters.length <= linkKeyLength + 2 ? "/me/join" : "/me/recover", key: letters };
}

function present({ route, key }: Key, more?: Partial<JoinRequest>, signal?: AbortSignal): Promise<Joining> {
  return api<Joining>(route, { body: { key, ...more } satisfies JoinRequest, signal });
}

/** Joins this device to a player that exists, and goes on to `next`. */
export function Join({ next }: { next: string }) {
  const [typed, setTyped] = useState("");
  const [found, setFound] = useState<{ key: Key; joining: Joining }>();
  const [error, setError] = useState<string>();
  function fail(failure: unknown) {
    setFound(undefined);
    setError(messageOf(failure));
  }
  async function arrive({ player }: Joining) {
    playerName.value = player.name;
    await refreshMe().catch(() => undefined);
    toast(t("This device now plays as {name}.", { name: player.name }));
    navigate(/^\/\w/.test(next) ? next : "/", { replace: true });
  }
  async function look(key: Key) {
    try {
      await reintroduce();
      await refreshMe();
      const joining = await present(key);
      setError(undefined);
      if (joining.joined) await arrive(joining);
      else setFound({ key, joining });
    } catch (failure) {
      fail(failure);
    }
  }
  useEffect(() => {
    // An address is never taken for a recovery key, which would join with no digits to whoever had sent it.
    const follow = () => location.hash.length > 1 && look({ route: "/me/join", key: location.hash.slice(1) });
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  return (
    <Page title={t("Bring your player here")} width="narrow">
      {found ? (
        <Confirm key={found.key.key} by={found.key} first={found.joining} onJoined={arrive} onFailed={fail} />
      ) : (
        <Form class="panel stack" onSubmit={() => look(keyIn(typed))}>
          <p>
            {t(
              "On a device where you already play, open “Your player” and choose “Add a device”. If you have none, use your recovery key.",
            )}
          </p>
          <Field label={t("Code or recovery key")} error={error}>
            <input
              required
              class="me-code"
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
              maxLength={1000}
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </Field>
          <Button type="submit" kind="primary">
            {t("Continue")}
          </Button>
        </Form>
      )}
    </Page>
  );
}

interface ConfirmProps {
  by: Key;
  first: Joining;
  onJoined(joining: Joining): unknown;
  onFailed(failure: unknown): void;
}

function Confirm({ by, first, onJoined, onFailed }: ConfirmProps) {
  const [digits, setDigits] = useState(first.digits);
  const own = me.value?.player;
  async function join(signal?: AbortSignal) {
    try {
      const joining = await present(by, { join: true, merge: own?.id }, signal);
      if (joining.joined) await onJoined(joining);
      else setDigits(joining.digits);
    } catch (failure) {
      // While it waits, a lost connection is only a reason to ask again.
      const passing = !(failure instanceof ApiError) || failure.status === 0 || failure.status >= 429;
      if (signal && passing) return;
      // The answer that was lost may have been that it has joined.
      await refreshMe().catch(() => undefined);
      await (me.peek()?.player?.id === first.player.id ? onJoined(first) : onFailed(failure));
    }
  }
  usePoll(Boolean(digits), join);

  const player = <PlayerName player={first.player} plain />;
  if (digits) {
    return (
      <div class="panel stack" role="status">
        <p>{rich("To play here as {player}, type these digits on the device that shows the link.", { player })}</p>
        <b class="me-digits">{digits}</b>
        <p class="muted small">{t("Tell them to nobody else. Keep this page open until it moves on by itself.")}</p>
      </div>
    );
  }
  return (
    <div class="panel stack">
      <h2>{rich("Are you {player}?", { player })}</h2>
      <p>{t("Your tables, results, written games and clubs come to this device, and what it has already is kept.")}</p>
      {own && (
        <Notice kind="warning">
          {rich(
            "This device now plays as {own}. The two will become one player, with all the games and devices of both, for good. If that is someone else, <a>sign this device out</a> first.",
            { own: <PlayerName player={own} plain />, a: (words) => <a href="/me">{words}</a> },
          )}
        </Notice>
      )}
      <div class="row">
        <Button kind="primary" onClick={() => join()}>
          {own ? t("Yes, both are me") : t("Yes, that is me")}
        </Button>
        <a class="button" href="/">
          {t("Cancel")}
        </a>
      </div>
    </div>
  );
}
