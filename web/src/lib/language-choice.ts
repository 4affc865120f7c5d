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
  return speak(chosenLanguage).then(
    () => true,
    () => false,
  );
}

/** Changes the language, and keeps the choice. If the language cannot be fetched it throws, and nothing changes. */
export async function chooseLanguage(tag: string): Promise<void> {
  await speak(tag);
  chosenLanguage = tag;
  save("language", tag);
}

async function speak(tag: string): Promise<void> {
  const wanted = tag ? [tag] : navigator.languages;
  const [first = "en"] = wanted;
  // en-XA is the pseudo-language, which the server makes.
  const builtIn = /^en(?!-XA)\b/i.test(first);
  const path = `/languages/${wanted.map(encodeURIComponent).join()}`;
  language.value = builtIn ? english : await api<Language>(path, { signal: AbortSignal.timeout(patienceMillis) });
  document.documentElement.lang = language.value.tag;
}
