// The study in progress. It lives outside the page, so that it plays on while a variant is tried at a table.
import { batch, computed, effect, signal } from "@preact/signals";
import type { Estimate, Frame } from "../../api/lab.gen";
import { apiRoot, messageOf } from "../../lib/api";
import { Work } from "../../lib/work";

/** Each variant's foremost measure after so many deals. */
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
  /** Set when a reload broke it off, and it was started again. */
  restarted?: boolean;
}

export const mostReports = 20;

/** The shelf has the reports. While a study plays, the hand has enough of it to start it again after a reload. */
export const reports = new Work<Run>("reports", {
  most: mostReports,
  afresh: true,
  earlier: { storage: "sessionStorage", keys: ["lab.run"], read: (run: Run | null) => (run?.frame ? run : undefined) },
});

const playing = signal<Run>();
let socket: WebSocket | undefined;

/** What the study's page shows. */
export const run = computed(() => playing.value ?? reports.value);

export function isLive({ frame, lost }: Run): boolean {
  return !lost && (frame.state === "queued" || frame.state === "running");
}

/**
 * Resolves once the server has taken the study, and rejects with its reason if it will not. Only then is the one
 * before it stopped, and its report goes on the shelf.
 */
export function start(source: string, restarted?: boolean): Promise<void> {
  return new Promise((resolve, reject) => {
    const own = new WebSocket(`${location.origin.replace(/^http/, "ws")}${apiRoot}/lab/socket`);
    let current: Run | undefined;

    function takeOver(question?: string) {
      setAside();
      socket = own;
      reports.start({ source, frame: { state: "running", question }, trail: [] });
      resolve();
    }

    function show(next: Run) {
      current = next;
      if (own === socket && isLive(next)) playing.value = { ...next, stopping: playing.value?.stopping };
      else if (own === socket) finish(next);
      else if (next.frame.state === "done") reports.shelf.put(next);
    }

    own.onopen = () => own.send(source);
    own.onmessage = ({ data }) => {
      const frame: Frame = JSON.parse(data);
      if (!current && frame.state === "failed") return reject(new Error(sentence(frame.error)));
      batch(() => {
        if (!current) takeOver(frame.question);
        show({ source, frame, trail: extend(current?.trail ?? [], frame), restarted });
      });
    };
    own.onclose = () => {
      reject(new Error("The server cannot be reached. Check your connection."));
      if (current && isLive(current)) show({ ...current, lost: true });
    };
  });
}

function finish(ended: Run): void {
  socket = undefined;
  batch(() => {
    playing.value = undefined;
    if (ended.frame.state === "done") reports.add(ended);
    else reports.start(ended);
  });
}

/** Stops the study in progress, if there is one. Its report so far goes on the shelf. */
function setAside(): void {
  if (socket?.readyState === WebSocket.OPEN) socket.send("stop");
  socket = undefined;
  playing.value = undefined;
}

/** Gives up a place in the queue, and the study with it. */
export function cancel(): void {
  batch(() => {
    setAside();
    reports.putDown();
  });
}

/** Asks for the report of the games so far. */
export function stop(): void {
  if (!playing.value || socket?.readyState !== WebSocket.OPEN) return;
  socket.send("stop");
  playing.value = { ...playing.value, stopping: true };
}

// The server keeps nothing of a study whose page has gone, but the same file deals the same games.
const stopWaiting = effect(() => {
  if (!reports.ready) return;
  stopWaiting();
  const broken = reports.value;
  if (!broken || !isLive(broken)) return;
  start(broken.source, true).catch((error) =>
    reports.start({ ...broken, frame: { ...broken.frame, state: "failed", error: messageOf(error) } }),
  );
});

export function sentence(message = ""): string {
  return message.charAt(0).toUpperCase() + message.slice(1) + (/[.?]$/.test(message) ? "" : ".");
}

function extend(trail: Step[], { deals = 0, arms: variants = [] }: Frame): Step[] {
  const estimates = variants.map((variant) => variant.estimate);
  return deals > (trail.at(-1)?.deals ?? 0) && estimates.some(Boolean) ? [...trail, { deals, estimates }] : trail;
}
