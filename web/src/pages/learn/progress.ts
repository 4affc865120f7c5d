import { stored } from "../../lib/storage";

/** The games whose lessons have been finished on this browser. */
export const learnt = stored<string[]>("lessons", []);
