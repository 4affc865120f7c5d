import { stored } from "./storage";

/** The secret to which this browser's seats belong. The server hands it out on first need. */
export const token = stored("token", "");

/** The name last sat down under. */
export const playerName = stored("name", "");

/** The tables that this browser has sat at, latest first. */
export const myTables = stored<string[]>("tables", []);

export const maxNameLength = 24;
const maxTables = 50;

export function authorization(): Record<string, string> {
  return token.value ? { Authorization: `Bearer ${token.value}` } : {};
}

export function rememberTable(id: string): void {
  if (myTables.value[0] !== id)
    myTables.value = [id, ...myTables.value.filter((other) => other !== id)].slice(0, maxTables);
}

export function forgetTable(id: string): void {
  myTables.value = myTables.value.filter((other) => other !== id);
}
