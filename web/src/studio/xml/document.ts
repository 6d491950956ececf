// Reads XML into elements that know where in the text they are written.
import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/xml";

export interface Span {
  from: number;
  to: number;
}

export interface XmlAttribute extends Span {
  name: string;
  value: string;
  /** Between the quotes. */
  inside: Span;
}

export interface XmlElement extends Span {
  name: string;
  file: string;
  /** Its place among its siblings, at each depth from the top. It finds the element again after an edit. */
  trail: number[];
  attributes: XmlAttribute[];
  children: XmlElement[];
  /** Between its tags; missing if it closes itself. */
  inside?: Span;
}

export interface XmlDocument {
  roots: XmlElement[];
  /** Half-typed markup: what was read may not be what is meant, so nothing should be spliced into it. */
  broken: boolean;
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
const LAST_CODE_POINT = 0x10ffff;
const FAULTS = ["MismatchedCloseTag", "MissingCloseTag"];

function unescaped(written: string): string {
  return written.replace(/&(?:(amp|lt|gt|quot|apos)|#(x[\da-fA-F]+|\d+));/g, (whole, name, digits) => {
    if (name) return ENTITIES[name] ?? whole;
    const point = Number(`0${digits}`);
    return point <= LAST_CODE_POINT ? String.fromCodePoint(point) : whole;
  });
}

function read(file: string, text: string): XmlDocument {
  // The host lets a bare ampersand pass, and the parser would not.
  const tree = parser.parse(text.replaceAll("&", "_"));
  const written = (node: Span | null | undefined) => (node ? text.slice(node.from, node.to) : "");

  function attributeAt(node: SyntaxNode): XmlAttribute[] {
    const quoted = node.getChild("AttributeValue");
    if (!quoted) return [];
    const inside = { from: quoted.from + 1, to: Math.max(quoted.from + 1, quoted.to - 1) };
    const name = written(node.getChild("AttributeName"));
    return [{ from: node.from, to: node.to, name, value: unescaped(written(inside)), inside }];
  }

  function elementsIn(parent: SyntaxNode, above: number[]): XmlElement[] {
    return parent.getChildren("Element").map((node, index) => {
      const tag = node.firstChild;
      const close = node.getChild("CloseTag");
      const trail = [...above, index];
      return {
        from: node.from,
        to: node.to,
        name: written(tag?.getChild("TagName")),
        file,
        trail,
        attributes: tag?.getChildren("Attribute").flatMap(attributeAt) ?? [],
        children: elementsIn(node, trail),
        inside: tag && close ? { from: tag.to, to: close.from } : undefined,
      };
    });
  }

  let broken = false;
  tree.iterate({
    enter({ type }) {
      broken ||= type.isError || FAULTS.includes(type.name);
    },
  });
  return { roots: elementsIn(tree.topNode, []), broken: broken && text !== "" };
}

const latest = new Map<string, { text: string; document: XmlDocument }>();

export function documentOf(file: string, text = ""): XmlDocument {
  const known = latest.get(file);
  if (known?.text === text) return known.document;
  const document = read(file, text);
  latest.set(file, { text, document });
  return document;
}

export function elementAt(elements: XmlElement[], [index = 0, ...deeper]: number[]): XmlElement | undefined {
  const element = elements[index];
  return element && deeper.length > 0 ? elementAt(element.children, deeper) : element;
}

export function valueIn(element: XmlElement | undefined, name: string): string | undefined {
  return element?.attributes.find((attribute) => attribute.name === name)?.value;
}

/** Tells an element from all others in its game, for as long as none is added or removed before it. */
export const keyOf = ({ file, trail }: XmlElement) => `${file}/${trail.join(".")}`;

export const withDescendants = (element: XmlElement): XmlElement[] => [
  element,
  ...element.children.flatMap(withDescendants),
];

/** Lines and columns count from 1, and a column counts characters, not UTF-16 units. */
export function offsetOf(text: string, { line, column }: { line: number; column: number }): number {
  const lines = text.split("\n");
  const before = lines.slice(0, Math.max(0, line - 1)).reduce((sum, { length }) => sum + length + 1, 0);
  const within = [...(lines[line - 1] ?? "")].slice(0, Math.max(0, column - 1)).join("").length;
  return Math.min(text.length, before + within);
}
