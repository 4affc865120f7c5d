import { signal } from "@preact/signals";
import type { Introduced, Introduction } from "../api/wire.gen";
import { api } from "./api";
import { load, save, stored } from "./storage";
import { token } from "./token";

export { token };

/** The name last sat down under. */
export const playerName = stored("name", "");

export const maxNameLength = 24;
const maxTables = 50;

/** The browser keeps neither cookies nor storage, so its seats last only as long as this tab. */
export const forgetful = signal(false);

let introduction: Promise<void> | undefined;

/** Makes sure that this browser has a token, and that it is kept. Call it before whatever may take a seat. */
export async function identified(): Promise<void> {
  introduction ??= introduce().catch((error) => {
    introduction = undefined;
    throw error;
  });
  await introduction;
  // A tab's history is the one place left that outlasts a reload.
  if (forgetful.value) history.replaceState({ token: token.value }, "");
}

/** Takes a token that came with an answer. A new one means that the cookie has gone since the page was loaded. */
export function takeToken(issued?: string): void {
  if (!issued || issued === token.value) return;
  token.value = issued;
  introduction = undefined;
  identified().catch(() => undefined); // It is tried again when it is next needed.
}

/** As `identified`, but asks again, since a device that has been signed out needs a new token. */
export async function reintroduce(): Promise<void> {
  // Two at once could each be given a token.
  await introduction?.catch(() => undefined);
  introduction = undefined;
  await identified();
}

/** Waits until the server knows all that this browser does. A passer-by is given no cookie. */
export async function caughtUp(): Promise<void> {
  if (token.value) await identified();
}

async function introduce(): Promise<void> {
  // A browser that has played without a cookie has a list of its own, for the server to take over.
  const tables = load<string[]>("tables", []).filter((code) => typeof code === "string" && code.length === 8);
  let answer = await ask({ tables: tables.slice(0, maxTables) });
  if (tables.length > 0) save("tables", []);
  // Only the next request can show whether the cookie was kept.
  if (answer.token) answer = await ask({});
  token.value = answer.token ?? "";
  forgetful.value = token.value !== "" && !save("token", token.value);
}

function ask(body: Introduction): Promise<Introduced> {
  return api<Introduced>("/device", { body });
}
