// Keeping a club's pages up to date. Every change to a club raises its revision, and its lists are then fetched again.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Club, ClubPage } from "../../api/clubs.gen";
import { ApiError, api, messageOf, type RequestOptions } from "../../lib/api";
import { useMe } from "../../lib/player";
import { toast } from "../../ui";

const retryMillis = 3000;
/** When many results come together, one fetch shows them all. */
const restMillis = 300;

export interface Latest<T> {
  data?: T;
  /** Beside data, it means that the data may be old. */
  error?: string;
  refresh(): Promise<void>;
}

function mayPass(failure: unknown): boolean {
  return failure instanceof ApiError && (failure.status === 0 || failure.status === 429 || failure.status >= 500);
}

/** Fetches again whenever `version` or the reader changes. What was shown for the same path stays meanwhile. */
export function useLatest<T>(path: string, version?: unknown, load: (path: string) => Promise<T> = api): Latest<T> {
  const [answer, setAnswer] = useState<{ path: string; order: number; data?: T; error?: string; retry?: boolean }>();
  const asked = useRef(0);
  async function refresh() {
    const order = ++asked.current;
    const got = await load(path).then(
      (data) => ({ data, retry: false }),
      (failure) => ({ error: messageOf(failure), retry: mayPass(failure) }),
    );
    setAnswer((old) => {
      if (old && old.order > order) return old;
      return { path, order, data: got.retry && old?.path === path ? old.data : undefined, ...got };
    });
  }
  useEffect(() => void refresh(), [path, version, useMe()?.id]);
  useEffect(() => {
    if (!answer?.retry) return;
    const timer = setTimeout(refresh, retryMillis);
    return () => clearTimeout(timer);
  }, [answer]);
  return { ...(answer?.path === path && answer), refresh };
}

export interface Parts<T> extends Latest<{ items: T[]; next?: number }> {
  more(): Promise<void>;
}

/** As `useLatest`, for a list that comes in parts. */
export function useParts<Part extends { next?: number }, T>(
  path: string,
  version: unknown,
  itemsOf: (part: Part) => T[],
): Parts<T> {
  const wanted = useRef({ path, parts: 1 });
  if (wanted.current.path !== path) wanted.current = { path, parts: 1 };
  const latest = useLatest(path, version, async () => {
    const items: T[] = [];
    let next: number | undefined = 0;
    for (let n = 0; n < wanted.current.parts && next !== undefined; n++) {
      const part: Part = await api<Part>(`${path}?from=${next}`);
      items.push(...itemsOf(part));
      next = part.next;
    }
    return { items, next };
  });
  function more() {
    wanted.current.parts++;
    return latest.refresh();
  }
  return { ...latest, more };
}

export interface LiveClub extends ClubPage {
  /** Both its page's address and its route. */
  path: string;
  organiser: boolean;
  member: boolean;
  /** Sends a change to a route under the club's, and resolves once the club has been fetched again. */
  send<T>(route: string, options: RequestOptions): Promise<T>;
  /** As `send`, but a failure is shown. Says whether it worked. */
  attempt(method: string, route: string, body?: unknown): Promise<boolean>;
}

export function useClub(id: string): { club?: LiveClub; error?: string } {
  const { data, error, refresh } = useLatest<ClubPage>(`/clubs/${encodeURIComponent(id)}`);
  useEffect(() => (data && !error ? watch(data, refresh) : undefined), [data, error]);
  if (!data) return { error };
  const path = `/clubs/${data.id}`;
  const send = <T>(route: string, options: RequestOptions) => api<T>(path + route, options).finally(refresh);
  const attempt = (method: string, route: string, body?: unknown) =>
    send(route, { method, body }).then(
      () => true,
      (failure) => {
        toast(messageOf(failure), "error");
        return false;
      },
    );
  const organiser = data.role === "organiser";
  return { club: { ...data, path, organiser, member: organiser || data.role === "member", send, attempt }, error };
}

/** Calls `changed` once the club may have. A tab that is out of sight holds no connection: a browser has only six. */
function watch({ id, revision }: Club, changed: () => void): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  async function wait() {
    try {
      while (!document.hidden) {
        if ((await api<Club>(`/clubs/${id}/revision?after=${revision}`, { signal })).revision !== revision) break;
        await new Promise((resolve) => setTimeout(resolve, restMillis));
      }
    } catch {
      // Fetching the club says what is wrong.
    }
    if (!signal.aborted && !document.hidden) changed();
  }
  const timer = setTimeout(wait, restMillis);
  const onSight = () => (document.hidden ? stop.abort() : changed());
  document.addEventListener("visibilitychange", onSight);
  return () => {
    stop.abort();
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", onSight);
  };
}
