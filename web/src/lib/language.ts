// The reader's language: messages, and the numbers, dates and lists within them.
import { signal } from "@preact/signals";
import { IntlMessageFormat } from "intl-messageformat";
import { type ComponentChildren, createElement, Fragment, type VNode } from "preact";

export interface Language {
  /** As in `<html lang>`: "en", "es". */
  tag: string;
  /** Translations by their English message; a context comes first, ended by U+0004, as in gettext. */
  messages: Record<string, string>;
}

export const english: Language = { tag: "en", messages: {} };

export const language = signal(english);

type Values = Record<string, string | number>;
type Parts = Record<string, ComponentChildren | ((inside: ComponentChildren) => VNode)>;

/**
 * A message in the reader's language. `message` is a literal in English ICU and `args` an object literal,
 * so that both can be checked. `context` parts two messages whose English is the same.
 */
export function t(message: string, args: Values = {}, context?: string): string {
  return format(message, args, context) as string;
}

/** As `t`, where an argument may be an element, and a function makes the element for `<name>these words</name>`. */
export function rich(message: string, args: Parts, context?: string): VNode {
  return createElement(Fragment, null, ...[format(message, args, context)].flat());
}

const formats = new Map<string, IntlMessageFormat>();

function format(message: string, args: Parts, context?: string): ComponentChildren {
  const source = language.value.messages[context ? `${context}\u0004${message}` : message] ?? message;
  const key = `${language.value.tag} ${source}`;
  const compiled = formats.get(key) ?? new IntlMessageFormat(source, locale());
  formats.set(key, compiled);
  return compiled.format<ComponentChildren>(args);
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
export function list(items: string[], type: Intl.ListFormatType = "conjunction"): string {
  return new Intl.ListFormat(locale(), { type, style: type === "unit" ? "short" : "long" }).format(items);
}

/** As `list`, of elements. */
export function richList(items: ComponentChildren[], type: Intl.ListFormatType = "conjunction"): VNode {
  const parts = new Intl.ListFormat(locale(), { type }).formatToParts(items.map((_, index) => String(index)));
  return createElement(Fragment, null, ...parts.map(({ type, value }) => (type === "element" ? items[+value] : value)));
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
