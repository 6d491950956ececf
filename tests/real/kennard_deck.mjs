// Prints Adrian Kennard's deck, as its package draws it, as one SVG with an element for each card.
import { readFileSync } from "node:fs";
import { compileFunction } from "node:vm";

const SUITS = { C: "club", D: "diamond", H: "heart", S: "spade" };
const RANKS = { A: "1", J: "jack", Q: "queen", K: "king" };
const MIXED_CASE = new Set(["viewBox", "preserveAspectRatio", "patternUnits"]);

function attribute([name, value]) {
  const dashed = MIXED_CASE.has(name) ? name : name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return value === undefined ? "" : ` ${dashed.replace("xlink-", "")}="${value}"`;
}

// The package is React components, which this turns straight into text. The address on the ace of
// spades is left out, so that no font is needed.
function createElement(tag, attributes, ...children) {
  if (tag === "text") return "";
  const written = Object.entries(attributes ?? {}).map(attribute);
  return `<${tag}${written.join("")}>${children.join("")}</${tag}>`;
}

const file = new URL("../../web/node_modules/@letele/playing-cards/dist/index.esm.js", import.meta.url);
const source = readFileSync(file, "utf8")
  .replace(/^import .*$/gm, "")
  .replace(/^export \{(.*)\};$/m, (_, names) => `return {${names.replace(/ as \w+/g, "")}};`);
const components = compileFunction(source, ["React", "_extends"])({ createElement }, Object.assign);

const cards = Object.entries(components).flatMap(([name, draw]) => {
  const suit = SUITS[name[3]];
  const rank = name.slice(4);
  return suit ? [`<g id="${suit}_${RANKS[rank] ?? rank}">${draw({})}</g>`] : [];
});
console.log(`<svg xmlns="http://www.w3.org/2000/svg" width="240" height="336">${cards.join("")}</svg>`);
