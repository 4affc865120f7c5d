// Finds words for players that were left out of `t`.
import { childrenOf, parseFile } from "./syntax.js";

/** The tools for inventors and designers, which stay in English, and what only they use. */
const inEnglish = /\/src\/(pages\/(invent|lab|scan|studio)\/|lib\/(words|work)\.ts)/;

/** Attributes and properties whose value people read or hear. */
const read = /^(alt|aria-(label|description|roledescription|valuetext)|help|label|lead|legend|placeholder|title)$/;
const word = /\p{L}{2}/u;
/** Wherever it stands, this is for people: a capitalised word and a second, or words that end a sentence. */
const sentence = /^\s*\p{Lu}\p{Ll}*,? \p{Ll}{2}|\p{Ll}{2} \p{Ll}{2,}[.!?…]\s*$/u;

/**
 * Returns a fault for each, which starts with its file and line. Notation is exempt in `<code>`, `<kbd>`, `<pre>` and
 * an element with `translate={false}`, as is a literal on the line after a comment that starts "Not translated:".
 */
export function untranslated(file, source) {
  if (inEnglish.test(file)) return [];
  const { program, comments } = parseFile(file, source);
  const excused = comments.filter(({ value }) => /^\s*Not translated:/.test(value)).map(({ loc }) => loc.end.line + 1);
  const faults = [];

  function visit(node, shown) {
    if (isNotation(node)) return;
    const text = textOf(node);
    if (text && (shown ? word : sentence).test(text) && !excused.includes(node.loc.start.line)) {
      faults.push(`${file}:${node.loc.start.line}: “${text.trim()}” is left out of t`);
    }
    const translates = ["t", "rich"].includes(node.callee?.name);
    for (const child of translates ? node.arguments.slice(1, 2) : childrenOf(node)) {
      visit(child, isShown(child, node, shown));
    }
  }

  visit(program, false);
  return faults;
}

function textOf(node) {
  if (node.type === "TemplateLiteral") return node.quasis.map(({ value }) => value.cooked).join("…");
  return node.type === "JSXText" || node.type === "StringLiteral" ? node.value : "";
}

function isNotation({ openingElement: element }) {
  if (!element) return false;
  return (
    /^(code|kbd|pre)$/.test(element.name.name) || element.attributes.some(({ name }) => name?.name === "translate")
  );
}

/** Whether the value of a node reaches the screen as it is, given whether its parent's does. */
function isShown(node, parent, shown) {
  switch (parent.type) {
    case "JSXElement":
    case "JSXFragment":
      return parent.children.includes(node);
    case "JSXAttribute":
      return read.test(parent.name.name);
    case "ObjectProperty":
      return node === parent.value && read.test(parent.key.name ?? parent.key.value);
    case "CallExpression":
      return parent.callee.name === "toast" && node === parent.arguments[0];
    case "ConditionalExpression":
      return shown && node !== parent.test;
    case "BinaryExpression":
      return shown && parent.operator === "+";
    default:
      return shown && ["JSXExpressionContainer", "LogicalExpression", "TemplateLiteral"].includes(parent.type);
  }
}
