import { useEffect, useState } from "preact/hooks";
import { api, messageOf } from "../../lib/api";

const pauseMillis = 150;

export interface Answer<T> {
  /** The last good answer, which stays while the next is on its way or is refused. */
  data?: T;
  error?: string;
  /** `data` answers the present question. */
  fresh: boolean;
  /** A question since `data` was refused. */
  refused?: boolean;
}

/** Asks the server whenever a question has stood still for a moment. With no `path` there is no answer. */
export function useAnswer<T>(path: string | undefined, body?: unknown): Answer<T> {
  const json = JSON.stringify(body);
  const question = `${path} ${json}`;
  const [last, setLast] = useState<{ question?: string; data?: T; error?: string }>({});
  useEffect(() => {
    if (path === undefined) return setLast({});
    const abort = new AbortController();
    const ask = () =>
      api<T>(path, { body: json && JSON.parse(json), signal: abort.signal }).then(
        (data) => setLast({ question, data }),
        (error) => abort.signal.aborted || setLast(({ data }) => ({ question, data, error: messageOf(error) })),
      );
    const timer = setTimeout(ask, pauseMillis);
    return () => {
      clearTimeout(timer);
      abort.abort();
    };
  }, [path, json, question]);
  if (path === undefined) return { fresh: false };
  const present = last.question === question;
  return {
    data: last.data,
    error: present ? last.error : undefined,
    fresh: present && !last.error,
    refused: Boolean(last.error),
  };
}
