import { stored } from "./storage";

/**
 * The secret to which this browser's seats belong, for as long as no cookie holds it.
 * Once one does, this is empty, and no script can read the secret.
 */
export const token = stored("token", typeof history.state?.token === "string" ? String(history.state.token) : "");

// A damaged one never held a seat, and would have every request refused.
if (!/^[!-~]{22,128}$/.test(token.value)) token.value = "";

export function authorization(): Record<string, string> {
  return token.value ? { Authorization: `Bearer ${token.value}` } : {};
}
