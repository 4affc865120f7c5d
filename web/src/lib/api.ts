import { useEffect, useState } from "preact/hooks";
import { language, perLanguage, t } from "./language";
import { authorization } from "./token";
import { type Told, wordsOf } from "./told";

export const apiRoot = "/api/v1";

/** A failed request, with a message fit to show. `status` is 0 when the server was not reached. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly body?: unknown,
  ) {
    super(message);
  }
}

export interface RequestOptions {
  /** GET, or POST when there is a body. */
  method?: string;
  /** Text, a Blob or FormData goes as it is; anything else as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

/** Calls a route under /api/v1, and throws an ApiError unless it succeeds. */
export async function request(path: string, { method, body, headers, signal }: RequestOptions = {}): Promise<Response> {
  const raw = body === undefined || typeof body === "string" || body instanceof Blob || body instanceof FormData;
  let response: Response;
  try {
    response = await fetch(apiRoot + path, {
      method: method ?? (body === undefined ? "GET" : "POST"),
      headers: {
        "Accept-Language": language.peek().tag,
        ...authorization(),
        ...(raw ? {} : { "Content-Type": "application/json" }),
        ...headers,
      },
      body: raw ? body : JSON.stringify(body),
      signal,
    });
  } catch (error) {
    throw signal?.aborted ? error : new ApiError(t("The server cannot be reached. Check your connection."), 0);
  }
  if (!response.ok) throw await refusal(response);
  return response;
}

async function refusal(response: Response): Promise<ApiError> {
  const body: (Told & { error?: unknown }) | undefined = await response.json().catch(() => undefined);
  const message =
    typeof body?.error === "string"
      ? wordsOf({ ...body, text: body.error })
      : t("The server answered {status}.", { status: response.status });
  return new ApiError(message, response.status, body);
}

/** As `request`, for a route that answers in JSON. */
export async function api<T>(path: string, options?: RequestOptions): Promise<T> {
  const response = await request(path, options);
  return response.status === 204 ? (undefined as T) : response.json();
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const cache = perLanguage(() => ({
  constants: new Map<string, unknown>(),
  awaited: new Map<string, Promise<unknown>>(),
}));

/** Takes a constant that came by another way, so that nobody asks for it. */
export function keepConstant(path: string, answer: unknown): void {
  cache().constants.set(path, answer);
}

/** Asks once for all who want the same constant. A failure is not kept. */
export async function fetchConstant<T>(path: string): Promise<T> {
  const { constants, awaited } = cache();
  if (constants.has(path)) return constants.get(path) as T;
  const answer = awaited.get(path) ?? api(path).finally(() => awaited.delete(path));
  awaited.set(path, answer);
  constants.set(path, await answer);
  return answer as Promise<T>;
}

/**
 * Fetches `path` whenever it changes; both fields are absent meanwhile.
 * With `constant`, the answer is kept until the page is reloaded, for each language.
 */
export function useApi<T>(path: string | undefined, { constant = false } = {}): { data?: T; error?: string } {
  const [answer, setAnswer] = useState<{ path: string; data?: T; error?: string }>();
  const { constants } = cache();
  const kept = path !== undefined && constants.has(path);
  useEffect(() => {
    if (path === undefined || kept) return;
    const abort = new AbortController();
    (constant ? fetchConstant<T>(path) : api<T>(path, { signal: abort.signal })).then(
      (data) => abort.signal.aborted || setAnswer({ path, data }),
      (error) => abort.signal.aborted || setAnswer({ path, error: messageOf(error) }),
    );
    return () => abort.abort();
  }, [path, constant, constants]);
  if (kept) return { data: constants.get(path) as T };
  return answer && answer.path === path ? answer : {};
}
