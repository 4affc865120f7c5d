// The reader's language: messages, and the numbers, dates and lists within them.
import { signal } from "@preact/signals";
import { IntlMessageFormat } from "intl-messageformat";
import { type ComponentChildren, createElement, Fragment, type VNode } from "preact";

export interface Language {
  /** As in `<html lang>`: "en", "es". */
  tag: string;
  /** Translations by their English message; a context comes first, ended by U+0004, as in gettext. */
  messages: Record<string, string>;
  /** Translations of what the server tells, by key. */
  keys: Record<string, string>;
  /** Translations of names that the server gives in English, such as a game's title. */
  terms: Record<string, string>;
}

export const english: Language = { tag: "en", messages: {}, keys: {}, terms: {} };

export const language = signal(english);

/** Keeps one of something for each language, such as a cache of the server's prose. */
export function perLanguage<T>(make: () => T): () => T {
  const kept = new Map<string, T>();
  return () => {
    const { tag } = language.value;
    if (!kept.has(tag)) kept.set(tag, make());
    return kept.get(tag) as T;
  };
}

/** Attributes for an element that holds an author's own words, whose language is not known. */
export const authored = { dir: "auto", lang: "", translate: false } as const;

type Values = Record<string, string | number>;
type Parts = Record<string, ComponentChildren | ((inside: ComponentChildren) => VNode)>;

/**
 * A message in the reader's language. `message` is a literal in English ICU and `args` an object literal,
 * so that both can be checked. `context` parts two messages whose English is the same.
 */
export function t(message: string, args: Values = {}, context?: string): string {
  return fill(translated(message, context), args).join("");
}

/** As `t`, where an argument may be an element, and a function makes the element for `<name>these words</name>`. */
export function rich(message: string, args: Parts, context?: string): VNode {
  return createElement(Fragment, null, ...(fill(translated(message, context), args) as ComponentChildren[]));
}

/** A name that came from the server in English, such as a game's title. */
export function term(name: string): string {
  const { terms } = language.value;
  return (Object.hasOwn(terms, name) && terms[name]) || name;
}

function translated(message: string, context?: string): string {
  const { messages } = language.value;
  const id = context ? `${context}\u0004${message}` : message;
  return (Object.hasOwn(messages, id) && messages[id]) || message;
}

const formats = perLanguage(() => new Map<string, IntlMessageFormat>());

/** Puts values into an ICU message. Those that are objects stay pieces of their own. */
export function fill(source: string, values: Record<string, unknown>): unknown[] {
  const format = formats().get(source) ?? new IntlMessageFormat(source, locale());
  formats().set(source, format);
  return [format.format(values)].flat();
}

/** The language as the reader's region writes it: "es-MX" for Spanish in a Mexican browser. English is British. */
export function locale(): string {
  const { tag } = language.value;
  return tag === "en" ? "en-GB" : (navigator.languages.find((own) => own.startsWith(`${tag}-`)) ?? tag);
}

export function number(n: number | bigint, options?: Intl.NumberFormatOptions): string {
  return new Intl.NumberFormat(locale(), options).format(n);
}

/** 0.25 as "25%". */
export function percent(share: number, maximumFractionDigits = 0): string {
  return number(share, { style: "percent", maximumFractionDigits });
}

/** "A, B and C". With "disjunction", "A, B or C"; with "unit", "A, B, C". */
export function list(items: string[], type?: Intl.ListFormatType): string {
  return listParts(items, type).join("");
}

/** Those that apply of a thing's name and states, as a screen reader says them: "Pile 2, closed". */
export function facts(...all: (string | false | 0 | undefined)[]): string {
  return list(
    all.flatMap((fact) => fact || []),
    "unit",
  );
}

/** As `list`, of elements. */
export function richList(items: ComponentChildren[], type?: Intl.ListFormatType): VNode {
  return createElement(Fragment, null, ...listParts(items, type));
}

/** The items, with a list's commas and words between them. */
export function listParts<T>(items: T[], type: Intl.ListFormatType = "conjunction"): (T | string)[] {
  if (type === "unit") {
    // Intl's lists of units are for measures: in Japanese they have no commas, and in Spanish they end with "y".
    const comma = t(", ", {}, "between the items of a list");
    return items.flatMap((item, i) => (i > 0 ? [comma, item] : [item]));
  }
  // Spanish "y" depends on the word that follows it, so items that are words are shown to Intl as they are.
  const parts = new Intl.ListFormat(locale(), { type }).formatToParts(
    items.map((item) => (typeof item === "string" && item) || "x"),
  );
  let next = 0;
  return parts.map((part) => (part.type === "element" ? (items[next++] as T) : part.value));
}

/** "29 Dec 2026, 14:05". */
export function date(
  when: Date | number | string,
  options: Intl.DateTimeFormatOptions = { dateStyle: "medium", timeStyle: "short" },
): string {
  return new Date(when).toLocaleString(locale(), options);
}

const units = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

function largestUnit(seconds: number) {
  return units.find(([, size]) => Math.abs(seconds) >= size) ?? (["second", 1] as const);
}

/** "30 seconds", "2 hours", "1.5 days". */
export function duration(seconds: number, unitDisplay: "long" | "short" | "narrow" = "long"): string {
  const [unit, size] = largestUnit(seconds);
  return number(seconds / size, { style: "unit", unit, unitDisplay, maximumFractionDigits: 1 });
}

/** "5 minutes ago", "tomorrow"; within a minute, "now". */
export function relative(when: Date | number | string, now = Date.now()): string {
  const seconds = (new Date(when).getTime() - now) / 1000;
  const [unit, size] = largestUnit(seconds);
  const count = unit === "second" ? 0 : Math.trunc(seconds / size);
  return new Intl.RelativeTimeFormat(locale(), { numeric: "auto" }).format(count, unit);
}
