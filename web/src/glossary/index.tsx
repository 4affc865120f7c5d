// The decks' terms, as links to the guide.
import "./glossary.css";
import { computed, signal } from "@preact/signals";
import type { Term } from "../api/guide.gen";
import { persist } from "../cards/persist";
import { api } from "../lib/api";
import { perLanguage } from "../lib/language";

/** A letter that would make a term part of a longer word. Japanese has no spaces, so only its katakana do that. */
const letter = String.raw`(?:[^\P{L}\p{sc=Han}\p{sc=Hiragana}]|\d)`;

const glossary = perLanguage(() => {
  const terms = signal<Term[]>([]);
  persist(() => api<{ terms: Term[] }>("/guide/terms")).then((answer) => {
    terms.value = answer.terms;
  });
  const anyTerm = computed(() => {
    // The longest comes first, so that "Phase Chord" is not read as "Phase".
    const words = terms.value.flatMap((term) => term.words).sort((a, b) => b.length - a.length);
    const escaped = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
    return new RegExp(`(?<!${letter})(${escaped.join("|")})(?!${letter})`, "u");
  });
  return { terms, anyTerm };
});

/** Empty until they have loaded. A component that asks is then drawn again. */
export function allTerms(): Term[] {
  return glossary().terms.value;
}

export function termFor(words: string): Term | undefined {
  return allTerms().find((term) => term.name === words || term.words.includes(words));
}

interface GlossedProps {
  text: string;
  /** Follow links in this tab. By default the guide opens beside the page, so that a game goes on. */
  here?: boolean;
  /** Terms to leave plain. */
  except?: (term: Term) => boolean;
}

/** Plain text, in which the first mention of each term links to its place in the guide. */
export function Glossed({ text, here, except }: GlossedProps) {
  if (allTerms().length === 0) return <>{text}</>;
  const linked = new Set<Term>();
  return (
    <>
      {text.split(glossary().anyTerm.value).map((words, i) => {
        const term = i % 2 === 1 ? termFor(words) : undefined;
        if (!term || linked.has(term) || except?.(term)) return words;
        linked.add(term);
        return (
          <a key={i} class="term" href={term.link} title={term.meaning} target={here ? undefined : "_blank"}>
            {words}
          </a>
        );
      })}
    </>
  );
}
