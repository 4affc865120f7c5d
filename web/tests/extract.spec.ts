import { expect, test } from "@playwright/test";
import { extract } from "../tools/extract.js";
import { untranslated } from "../tools/literals.js";
import { sources } from "../tools/syntax.js";

const read = (code: string) => extract("a.tsx", `import { t, rich as fine } from "../lib/language";\n${code}`);

test("messages are found with their contexts and notes, and nothing else is", () => {
  const { messages, faults } = read(`function Page({ n, other }) {
    // t("In a comment")
    other.t("Of another object", { t: 't("In a string")' });
    // Translators: {n} is at least 1.
    const title = t("{n, plural, one {# card of {name}} other {# cards}}", { n, "name": t("Deal", {}, "verb") });

    return <p title={title}>t("In text") {fine("Read <link>this</link>.", { link: (words) => <a>{words}</a> })}</p>;
  }`);
  expect(faults).toEqual([]);
  expect(messages).toMatchObject([
    { id: "{n, plural, one {# card of {name}} other {# cards}}", note: "{n} is at least 1." },
    { id: "Deal", context: "verb" },
    { id: "Read <link>this</link>.", note: undefined },
  ]);
});

test("a message that could not be translated, or would fail, is a fault with its line", () => {
  for (const [code, fault] of Object.entries({
    "() => t(words)": "not a literal",
    '() => t("One " + "two")': "not a literal",
    '() => t("Play", {}, where)': "context is not a literal",
    '() => t("{n, plural, one {# card}}", { n })': "does not parse",
    '() => fine("<b>Open", { b })': "does not parse",
    '() => t("<b>Bold</b>", { b })': "tags need rich",
    '() => t("{n, plural, other {{name}}}", { n })': "name is not passed",
    '() => fine("<b>{name}</b>", { b })': "name is not passed",
    '() => t("Hello", { name })': "name is not in the message",
    "() => t(\"The card '{name}'\", { name })": "name is not in the message",
    '() => t("{name}", { ...args })': "not an object literal",
    'const label = t("Play")': "outside a function",
    "() => labels.map(t)": "may only be called",
    'import * as all from "./language"': "by name",
  })) {
    expect(read(code).faults, code).toEqual([expect.stringMatching(`^a.tsx:2: .*${fault}`)]);
  }
});

test("no words for players are left out of t", () => {
  expect(sources().flatMap(([file, source]) => untranslated(file, source))).toEqual([]);
});

test("words that are left out are found, and notation is not", () => {
  const found = (code: string, page = "home") => untranslated(`web/src/pages/${page}/a.tsx`, code);
  for (const code of [
    "<p>Ready</p>",
    '<p>{n > 1 ? "cards" : t("card")}</p>',
    '<p>{n && n + " left"}</p>',
    '<Field label="Name" />',
    '<a aria-label={busy || "wait"} />',
    'toast("Saved")',
    'choices.push({ value, label: "off" })',
    'const why = "Nobody can play"',
    't("{name} won.", { name: "A bot" })',
  ]) {
    expect(found(code), code).toEqual([expect.stringMatching(/a.tsx:1: .* is left out of t/)]);
    expect(found(code, "lab"), code).toEqual([]);
  }
  for (const code of [
    '<p class="muted small">{kind === "bot" && t("A bot plays.", {}, "A context")} · {n}</p>',
    "<code>baize serve</code>",
    "<b translate={false}>Baize</b>",
    '// Not translated: it is for programmers.\nthrow new Error("There is no board.")',
  ]) {
    expect(found(code), code).toEqual([]);
  }
});
