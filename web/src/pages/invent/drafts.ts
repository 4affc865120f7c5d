// Drafts. Each keystroke goes on this browser's shelf, and from there to the server, which keeps the history.
import { batch, effect, signal } from "@preact/signals";
import type { Draft, DraftSave, DraftSummary } from "../../api/library.gen";
import { ApiError, api, messageOf } from "../../lib/api";
import { randomId } from "../../lib/browser";
import { identified } from "../../lib/identity";
import { navigate } from "../../lib/router";
import { type Item, Shelf } from "../../lib/shelf";
import { stored } from "../../lib/storage";
import { toast } from "../../ui";
import { titleOf } from "./heading";

export interface Writing {
  text: string;
  remixes?: string;
}

/** What the server is known to have of a draft. */
interface Receipt {
  revision: number;
  /** The `at` of the version that it has. */
  at: number;
  /** Fingerprints of texts whose answer never came: the server may have one of those instead. */
  unanswered: string[];
}

const restMillis = 1500;
const retryMillis = 8000;

export const shelf = new Shelf<Writing>("drafts");
const receipts = stored<Record<string, Receipt>>("drafts.sent", {});

/** The draft that this tab has open. It changes by itself when the work must go on in a copy. */
export const openId = signal("");
/** For each such copy, the draft that this tab first opened. */
export const origins = new Map<string, string>();
/** Why the server lacks a draft's latest text, by its ID. */
export const troubles = signal<Record<string, string | undefined>>({});

let ownVersion = "";

export function itemOf(id: string): Item<Writing> | undefined {
  const versions = shelf.items.value.filter((item) => item.id === id);
  return versions.find(({ version }) => version === ownVersion) ?? versions[0];
}

function receiptOf(id: string): Receipt {
  return receipts.value[id] ?? { revision: 0, at: 0, unanswered: [] };
}

function note(id: string, receipt: Receipt | undefined): void {
  const { [id]: _, ...others } = receipts.value;
  receipts.value = receipt ? { ...others, [id]: receipt } : others;
}

export function isSent(item: Item<Writing>): boolean {
  return item.at <= receiptOf(item.id).at;
}

function put(value: Writing, over?: Item<Writing>, id?: string): Item<Writing> {
  return batch(() => {
    const { item } = shelf.put(value, over, id);
    ownVersion = item.version;
    return item;
  });
}

/** Makes a draft, and opens it. */
export function begin(writing: Writing, { replace = false } = {}): void {
  navigate(`/invent/${put(writing).id}`, { replace });
  sendSoon(0);
}

export function edit(text: string): void {
  const item = itemOf(openId.peek());
  if (!item || item.value.text === text) return;
  put({ ...item.value, text }, item);
  sendSoon(restMillis);
}

let timer = 0;
let sending: Promise<unknown> = Promise.resolve();

/** A save that is already planned is not put off, so that steady typing is saved too. */
function sendSoon(millis: number): void {
  timer ||= setTimeout(sendAll, millis);
}

/** Gives the server whatever it lacks. It never rejects: see `troubles`. */
export function sendAll(): Promise<unknown> {
  clearTimeout(timer);
  timer = 0;
  sending = sending.then(async () => {
    for (const id of new Set(shelf.items.value.map((item) => item.id))) {
      const trouble = await send(id).then(() => undefined, messageOf);
      if (trouble !== troubles.value[id]) troubles.value = { ...troubles.value, [id]: trouble };
      if (trouble) sendSoon(retryMillis);
    }
  });
  return sending;
}

async function send(id: string): Promise<void> {
  const item = itemOf(id);
  if (!item) return;
  const twins = shelf.items.value.filter((other) => other.id === id && other.version !== item.version);
  if (twins.some(({ value }) => value.text !== item.value.text)) return goOnInCopy(item);
  for (const twin of twins) shelf.remove(twin);
  if (isSent(item)) return;

  await identified();
  const receipt = receiptOf(id);
  const unanswered = [...new Set([...receipt.unanswered, fingerprint(item.value.text)])];
  note(id, { ...receipt, unanswered });
  try {
    const body: DraftSave = { ...item.value, title: titleOf(item.value.text), base: receipt.revision };
    const { revision } = await api<DraftSummary>(`/drafts/${id}`, { method: "PUT", body });
    note(id, { revision, at: item.at, unanswered: [] });
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 409)) throw error;
    const theirs = await api<Draft>(`/drafts/${id}`);
    // Another tab of this browser may have saved meanwhile, from the same shelf.
    const ours = unanswered.includes(fingerprint(theirs.text)) || receiptOf(id).revision === theirs.revision;
    if (!ours) return goOnInCopy(itemOf(id) ?? item);
    note(id, { ...receiptOf(id), revision: theirs.revision, unanswered: [] });
    sendSoon(0);
  }
}

function goOnInCopy(item: Item<Writing>): void {
  batch(() => {
    const { id } = put(item.value, item, randomId());
    if (openId.value !== item.id) return;
    origins.set(id, origins.get(item.id) ?? item.id);
    openId.value = id;
    navigate(`/invent/${id}`, { replace: true });
  });
  toast(`“${titleOf(item.value.text)}” was also changed elsewhere. Both versions are kept, as two drafts.`, "error");
  sendSoon(0);
}

/** FNV-1a. The browser's own digests need HTTPS. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return `${text.length}:${hash}`;
}

export async function fetchDraft(id: string, revision = 0): Promise<Draft> {
  await identified();
  return api<Draft>(`/drafts/${encodeURIComponent(id)}?revision=${revision}`);
}

/** Takes the server's text, unless this browser has one that is later or is not yet sent. */
export async function refresh(id: string): Promise<void> {
  const { text, remixes, revision } = await fetchDraft(id);
  const item = itemOf(id);
  if (item && (!isSent(item) || revision < receiptOf(id).revision)) return;
  batch(() => {
    const { at } = item?.value.text === text ? item : put({ text, remixes }, item, id);
    note(id, { revision, at, unanswered: [] });
  });
}

export async function remove(id: string): Promise<void> {
  await sendAll();
  await identified();
  await api(`/drafts/${id}`, { method: "DELETE" });
  for (const item of shelf.items.value) if (item.id === id) shelf.remove(item);
  note(id, undefined);
}

/** Leaves the drafts to the server while `leave` takes this browser from its player. One that could not be sent stays. */
export async function leaveDrafts(leave: () => Promise<void>): Promise<void> {
  await new Promise((resolve) => effect(() => void (shelf.ready.value && resolve(true))));
  await sendAll();
  await leave();
  for (const item of shelf.items.value) if (isSent(item)) shelf.remove(item);
  receipts.value = {};
}

effect(() => {
  if (shelf.ready.value) sendSoon(0);
});
addEventListener("online", sendAll);
document.addEventListener("visibilitychange", () => document.hidden && timer && sendAll());
