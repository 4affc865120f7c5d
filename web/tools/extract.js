// Finds the messages in a source file: the calls of `t` and `rich` from lib/language.ts.
import { parse as parseMessage, TYPE } from "@formatjs/icu-messageformat-parser";
import { childrenOf, parseFile } from "./syntax.js";

const translators = ["t", "rich"];

/**
 * @returns {{ messages: { id: string, context?: string, note?: string }[], faults: string[] }}
 * Each fault starts with its file and line.
 */
export function extract(file, source) {
  const { program, comments } = parseFile(file, source);
  const messages = [];
  const faults = [];
  const fault = (node, text) => faults.push(`${file}:${node.loc.start.line}: ${text}`);
  const names = namesIn(file, program, fault);

  function visit(node, parent, inFunction) {
    if (node.type === "ImportDeclaration") return;
    if (node.type === "Identifier" && names.has(node.name) && !isMere(node, parent, file)) {
      if (parent.callee !== node) fault(node, `${node.name} may only be called, and nothing else may have its name`);
      else if (!inFunction) fault(node, "a message outside a function is made before the language is known");
      else read(parent, names.get(node.name));
    }
    const inside = inFunction || /Function|Method|ClassProperty/.test(node.type);
    for (const child of childrenOf(node)) visit(child, node, inside);
  }

  function read(call, translator) {
    try {
      messages.push({ ...messageOf(call, translator), note: noteOn(call, comments) });
    } catch (error) {
      fault(call, error.message);
    }
  }

  visit(program, undefined, false);
  return { messages, faults };
}

/** The file's own names for the translators. */
function namesIn(file, program, fault) {
  if (file.endsWith("lib/language.ts")) return new Map(translators.map((name) => [name, name]));
  const names = new Map();
  for (const { type, source, specifiers } of program.body) {
    if (!/\/language(\.ts)?$/.test(source?.value ?? "")) continue;
    if (type !== "ImportDeclaration") fault(source, "import lib/language directly: its messages are found by that");
    for (const specifier of specifiers ?? []) {
      if (specifier.type === "ImportNamespaceSpecifier") fault(specifier, "import t and rich by name");
      if (translators.includes(specifier.imported?.name)) names.set(specifier.local.name, specifier.imported.name);
    }
  }
  return names;
}

/** The name of a property, or the translator's own declaration. */
function isMere(node, parent, file) {
  if (parent.id === node) return file.endsWith("lib/language.ts");
  return !parent.computed && (parent.property === node || parent.key === node);
}

function messageOf({ arguments: [message, args, context] }, translator) {
  if (message?.type !== "StringLiteral" || !message.value) throw new Error("the message is not a literal");
  if (context && context.type !== "StringLiteral") throw new Error("the context is not a literal");
  const elements = [...walk(parsed(message.value))];
  if (translator === "t" && elements.some(({ type }) => type === TYPE.tag)) throw new Error("tags need rich, not t");
  const wanted = elements.filter(({ type }) => type !== TYPE.literal && type !== TYPE.pound).map(({ value }) => value);
  const given = keysOf(args);
  const missing = wanted.find((name) => !given.includes(name));
  if (missing) throw new Error(`the argument ${missing} is not passed`);
  const unused = given.find((name) => !wanted.includes(name));
  if (unused) throw new Error(`the argument ${unused} is not in the message`);
  return { id: message.value, context: context?.value };
}

function parsed(message) {
  try {
    return parseMessage(message);
  } catch (error) {
    throw new Error(`the message does not parse: ${error.message}`);
  }
}

function* walk(elements) {
  for (const element of elements) {
    yield element;
    yield* walk(element.children ?? Object.values(element.options ?? {}).flatMap(({ value }) => value));
  }
}

function keysOf(args) {
  if (!args) return [];
  if (args.type !== "ObjectExpression" || args.properties.some(({ key, computed }) => !key || computed)) {
    throw new Error("the arguments are not an object literal with plain keys");
  }
  return args.properties.map(({ key }) => key.name ?? key.value);
}

/** A comment that starts "Translators:", and ends on the line above the call or on its own line. */
function noteOn(call, comments) {
  const { line } = call.loc.start;
  const near = comments.findLast(({ loc, end }) => end <= call.start && loc.end.line >= line - 1);
  return /^\s*Translators:\s*(.*\S)/s.exec(near?.value ?? "")?.[1].replace(/\s+/g, " ");
}
