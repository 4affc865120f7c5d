// The decks' terms, as links to the guide.
import "./glossary.css";
import { computed, signal } from "@preact/signals";
import type { Term } from "../api/guide.gen";
import { persist } from "../cards/persist";
import { api } from "../lib/api";

const terms = signal<Term[]>([]);
let asked = false;

/** Empty until they have loaded. A component that asks is then drawn again. */
export function allTerms(): Term[] {
  if (!asked) {
    asked = true;
    persist(() => api<{ terms: Term[] }>("/guide/terms")).then((answer) => {
      terms.value = answer.terms;
    });
  }
  return terms.value;
}

export function termFor(words: string): Term | undefined {
  return allTerms().find((term) => term.name === words || term.words.includes(words));
}

// The longest comes first, so that "Phase Chord" is not read as "Phase".
const anyTerm = computed(() => {
  const words = terms.value.flatMap((term) => term.words).sort((a, b) => b.length - a.length);
  return new RegExp(`\\b(${words.map((word) => word.replace(/[()]/g, "\\$&")).join("|")})(?!\\w)`);
});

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
      {text.split(anyTerm.value).map((words, i) => {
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
