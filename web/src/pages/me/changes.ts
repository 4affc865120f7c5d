import type { Edit, Me } from "../../api/players.gen";
import { ApiError, api, messageOf } from "../../lib/api";
import { reintroduce } from "../../lib/identity";
import { refreshMe, setMe } from "../../lib/player";
import { toast } from "../../ui";

/** Tells of a failure. If it is that this device has been signed out, the page follows. */
export function complain(failure: unknown): void {
  toast(messageOf(failure), "error");
  if (failure instanceof ApiError && failure.status === 401) refreshMe().catch(() => undefined);
}

let editing: Promise<unknown> = Promise.resolve();

/** Reports whether the change was made. Changes go one at a time, so the last one chosen stays. */
export function edit(body: Edit): Promise<boolean> {
  const done = editing.then(async () => {
    try {
      setMe(await api<Me>("/me", { method: "PATCH", body }));
      return true;
    } catch (failure) {
      complain(failure);
      return false;
    }
  });
  editing = done;
  return done;
}

/** Makes a request that takes this device from its player, and leaves nothing of theirs in the browser. */
export async function leave(ask: () => Promise<void>): Promise<void> {
  const { leaveDrafts } = await import("../invent/drafts");
  await leaveDrafts(ask);
  setMe({});
  await reintroduce().catch(() => undefined); // It is tried again when it is next needed.
}
