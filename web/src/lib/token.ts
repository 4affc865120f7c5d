import { stored } from "./storage";

/**
 * The secret to which this browser's seats belong, for as long as no cookie holds it.
 * Once one does, this is empty, and no script can read the secret.
 */
export const token = stored("token", typeof history.state?.token === "string" ? String(history.state.token) : "");

export function authorization(): Record<string, string> {
  return token.value ? { Authorization: `Bearer ${token.value}` } : {};
}
