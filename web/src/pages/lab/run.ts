// The study in progress. It lives outside the page, so that it plays on while a variant is tried at a table.
import { signal } from "@preact/signals";
import type { Estimate, Frame } from "../../api/lab.gen";
import { apiRoot } from "../../lib/api";

/** Each arm's foremost figure after so many deals. */
export interface Step {
  deals: number;
  estimates: (Estimate | undefined)[];
}

export interface Run {
  source: string;
  frame: Frame;
  trail: Step[];
  stopping?: boolean;
  /** Set when the connection broke before the report came. */
  lost?: boolean;
}

const storageKey = "baize.lab.run";

export const run = signal(recall());
let socket: WebSocket | undefined;

export function isLive({ frame, lost }: Run): boolean {
  return !lost && (frame.state === "queued" || frame.state === "running");
}

/** Resolves once the server has taken the study, and rejects with its reason if it will not. */
export function start(source: string): Promise<void> {
  return new Promise((resolve, reject) => {
    socket?.close();
    const own = new WebSocket(`${location.origin.replace(/^http/, "ws")}${apiRoot}/lab/socket`);
    socket = own;
    let current: Run | undefined;
    const show = (next: Run) => {
      current = next;
      run.value = next;
      if (!isLive(next)) remember(next);
      resolve();
    };
    own.onopen = () => own.send(source);
    own.onmessage = ({ data }) => {
      const frame: Frame = JSON.parse(data);
      if (!current && frame.state === "failed") return reject(new Error(sentence(frame.error)));
      show({ source, frame, trail: extend(current?.trail ?? [], frame), stopping: current && run.value?.stopping });
    };
    own.onclose = () => {
      reject(new Error("The server cannot be reached. Check your connection."));
      if (current && run.value?.frame === current.frame && isLive(current)) show({ ...current, lost: true });
    };
  });
}

/** Gives up a place in the queue, and the study with it. */
export function cancel(): void {
  socket?.close();
  run.value = recall();
}

/** Asks for the report of the games so far. */
export function stop(): void {
  if (!run.value || socket?.readyState !== WebSocket.OPEN) return;
  socket.send("stop");
  run.value = { ...run.value, stopping: true };
}

export function sentence(message = ""): string {
  return message.charAt(0).toUpperCase() + message.slice(1) + (/[.?]$/.test(message) ? "" : ".");
}

function extend(trail: Step[], { deals = 0, arms = [] }: Frame): Step[] {
  const estimates = arms.map((arm) => arm.estimate);
  return deals > (trail.at(-1)?.deals ?? 0) && estimates.some(Boolean) ? [...trail, { deals, estimates }] : trail;
}

function remember(finished: Run): void {
  try {
    sessionStorage.removeItem(storageKey);
    sessionStorage.setItem(storageKey, JSON.stringify(finished));
  } catch {
    // The report then lasts only until the page is reloaded.
  }
}

function recall(): Run | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(storageKey) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}
