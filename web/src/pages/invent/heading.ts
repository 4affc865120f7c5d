// The title and credit in a game's own text. They are read here, since a draft needs a name even while it has mistakes.

const quoted = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
const title = new RegExp(String.raw`^(game\(\s*)(${quoted})`, "m");
/** From game( to its by=, over any quoted words and any brackets one deep. */
const credit = new RegExp(
  String.raw`^(game\((?:${quoted}|\((?:${quoted}|\([^()]*\)|[^()"'])*\)|[^()"'])*?\bby\s*=\s*)(${quoted})`,
  "m",
);

const unquote = (words = '""') => words.slice(1, -1).replace(/\\(.)/g, "$1");
const quote = (words: string) => `"${words.replace(/["\\]/g, "\\$&")}"`;

export function titleOf(text: string): string {
  return unquote(title.exec(text)?.[2]).trim() || "Untitled";
}

export function creditOf(text: string): string {
  return unquote(credit.exec(text)?.[2]);
}

export function withHeading(text: string, newTitle: string, newCredit: string): string {
  const titled = newTitle === titleOf(text) ? text : text.replace(title, (_, lead) => lead + quote(newTitle));
  if (newCredit === creditOf(text)) return titled;
  if (credit.test(titled)) return titled.replace(credit, (_, lead) => lead + quote(newCredit));
  return titled.replace(title, (whole) => `${whole}, by=${quote(newCredit)}`);
}

export function fileNameOf(text: string): string {
  const words = titleOf(text)
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return `${words?.join("-") ?? "game"}.game`;
}
