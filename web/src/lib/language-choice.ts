// Which language this browser reads, and fetching it.
import { api } from "./api";
import { english, type Language, language } from "./language";
import { load, save } from "./storage";

/** A page that is blank for longer than this does more harm than one in English. */
const patienceMillis = 10_000;

/** The tag of the chosen language; empty while it follows the browser. */
export let chosenLanguage = load("language", "");

/** Fetches the language to start in, and reports whether it could. If not, the page is in English. */
export function startLanguage(): Promise<boolean> {
  addEventListener("languagechange", () => chosenLanguage || speak("").catch(() => undefined));
  return speak(chosenLanguage).then(
    () => true,
    () => false,
  );
}

/** Changes the language, and keeps the choice. If the language cannot be fetched it throws, and nothing changes. */
export async function chooseLanguage(tag: string): Promise<void> {
  if (!(await speak(tag))) return;
  chosenLanguage = tag;
  save("language", tag);
}

let asked = 0;

/** Reports whether it took effect: of two that are fetched at once, the later wins, whichever arrives first. */
async function speak(tag: string): Promise<boolean> {
  const mine = ++asked;
  const wanted = tag ? [tag] : navigator.languages;
  const [first = "en"] = wanted;
  // en-XA is the pseudo-language, which the server makes.
  const builtIn = /^en(?!-XA)\b/i.test(first);
  const path = `/languages/${wanted.map(encodeURIComponent).join()}`;
  const fetched = builtIn ? english : await api<Language>(path, { signal: AbortSignal.timeout(patienceMillis) });
  if (mine !== asked) return false;
  language.value = fetched;
  document.documentElement.lang = fetched.tag;
  return true;
}
