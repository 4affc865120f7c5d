/** "1 card", "2 cards". */
export function count(n: number, one: string, many = `${one}s`): string {
  return `${n.toLocaleString("en")} ${n === 1 ? one : many}`;
}

/** "A, B and C". */
export function listOf(items: string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}

/** "free draw" as "Free draw". */
export function capital(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** "free-draw" as "Free draw". */
export function sentenceCase(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");
}

/** Joins the class names that apply. */
export function classes(...names: unknown[]): string {
  return names.filter((name) => name && typeof name === "string").join(" ");
}
