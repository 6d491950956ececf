// The smallest changes to a file's text that change its XML. All else stays as its author wrote it.
import type { Files } from "../draft/folder";
import { documentOf, elementAt, type Span, type XmlElement } from "./document";

export interface Splice extends Span {
  insert: string;
}

const INDENT = "  ";

export function spliced(text: string, splices: Splice[]): string {
  const lastFirst = [...splices].sort((a, b) => b.from - a.from);
  return lastFirst.reduce(
    (made, { from, to, insert }) => made.slice(0, from) + insert + made.slice(to),
    text,
  );
}

/** `element` may have been read before other edits, so it is looked up afresh. */
function edited(
  files: Files,
  element: XmlElement,
  made: (text: string, fresh: XmlElement) => Splice[],
): Files {
  const text = files[element.file] ?? "";
  const { roots, broken } = documentOf(element.file, text);
  const fresh = elementAt(roots, element.trail);
  if (broken || fresh?.name !== element.name) return files;
  return { ...files, [element.file]: spliced(text, made(text, fresh)) };
}

const at = (offset: number, insert: string): Splice => ({ from: offset, to: offset, insert });

const lineStart = (text: string, offset: number) => text.slice(0, offset).lastIndexOf("\n") + 1;

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(lineStart(text, offset), offset))?.[0] ?? "";
}

const indented = (xml: string, indent: string) => xml.replace(/\n(?!\n)/g, `\n${indent}`);

function escaped(value: string, quote = '"'): string {
  const safe = value.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return safe.replaceAll(quote, quote === '"' ? "&quot;" : "&apos;");
}

export function tag(name: string, attributes: Record<string, string> = {}, children: string[] = []): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(value)}"`);
  const open = `<${name}${pairs.join("")}`;
  if (children.length === 0) return `${open}/>`;
  return `${open}>${indented(`\n${children.join("\n")}`, INDENT)}\n</${name}>`;
}

function attributeSplices(text: string, element: XmlElement, name: string, value?: string): Splice[] {
  const { attributes } = element;
  const index = attributes.findIndex((attribute) => attribute.name === name);
  const endBefore = (place: number) => attributes[place - 1]?.to ?? element.from + 1 + element.name.length;
  const old = attributes[index];
  if (old?.value === value) return [];
  if (old && value !== undefined) return [{ ...old.inside, insert: escaped(value, text[old.inside.to]) }];
  if (old) {
    const next = attributes[index + 1];
    const leadsLine = next && !text.slice(old.to, next.from).includes("\n");
    return [
      {
        ...(leadsLine ? { from: old.from, to: next.from } : { from: endBefore(index), to: old.to }),
        insert: "",
      },
    ];
  }
  // A block of code reads best as the last attribute.
  const place = attributes.length - (attributes.at(-1)?.value.includes("\n") ? 1 : 0);
  return [at(endBefore(place), ` ${name}="${escaped(value ?? "")}"`)];
}

/** With no value, removes the attribute. */
export function setAttribute(files: Files, element: XmlElement, name: string, value?: string): Files {
  return edited(files, element, (text, fresh) => attributeSplices(text, fresh, name, value));
}

export function setAttributes(
  files: Files,
  element: XmlElement,
  values: Record<string, string | undefined>,
): Files {
  return Object.entries(values).reduce(
    (made, [name, value]) => setAttribute(made, element, name, value),
    files,
  );
}

/** A comment at the end of the sibling's line stays with it. */
export function insertAfter(files: Files, sibling: XmlElement, xml: string): Files {
  return edited(files, sibling, (text, { from, to }) => {
    const remark = /^[ \t]*<!--(?:(?!-->).)*-->(?=[ \t]*\n)/.exec(text.slice(to))?.[0] ?? "";
    return [at(to + remark.length, indented(`\n${xml}`, indentAt(text, from)))];
  });
}

/** Comments on the lines just above the sibling stay with it. */
export function insertBefore(files: Files, sibling: XmlElement, xml: string): Files {
  return edited(files, sibling, (text, { from }) => {
    let start = from;
    for (;;) {
      const before = text.slice(0, start).trimEnd();
      const opening = before.lastIndexOf("<!--");
      if (!before.endsWith("-->") || text.slice(lineStart(text, opening), opening).trim() !== "") break;
      start = opening;
    }
    return [at(start, indented(`${xml}\n`, indentAt(text, from)))];
  });
}

export function appendChild(files: Files, parent: XmlElement, xml: string): Files {
  const fresh = elementAt(documentOf(parent.file, files[parent.file]).roots, parent.trail);
  const last = fresh?.children.at(-1);
  if (last) return insertAfter(files, last, xml);
  return edited(files, parent, (text, { name, from, to, inside }) => {
    const indent = indentAt(text, from);
    const lines = `${indented(`\n${xml}`, indent + INDENT)}\n${indent}`;
    if (!inside) return [{ from: text.slice(0, to - 2).trimEnd().length, to, insert: `>${lines}</${name}>` }];
    return [{ from: text.slice(0, inside.to).trimEnd().length, to: inside.to, insert: lines }];
  });
}

/** Takes its lines with it if it has them to itself. */
export function removeElement(files: Files, element: XmlElement): Files {
  return edited(files, element, (text, { from, to }) => {
    const start = lineStart(text, from);
    const rest = /^[ \t]*\n/.exec(text.slice(to))?.[0];
    if (!rest || text.slice(start, from).trim() !== "") return [{ from, to, insert: "" }];
    const end = to + rest.length;
    const betweenGaps = text.endsWith("\n\n", start) && /^(\n|[ \t]*<\/)/.test(text.slice(end));
    return [{ from: betweenGaps ? start - 1 : start, to: end, insert: "" }];
  });
}

/** An element's own text, moved to the left margin. */
export function textOfElement(files: Files, element: XmlElement): string {
  const text = files[element.file] ?? "";
  const fresh = elementAt(documentOf(element.file, text).roots, element.trail) ?? element;
  return text.slice(fresh.from, fresh.to).replaceAll(`\n${indentAt(text, fresh.from)}`, "\n");
}

/** Code as an editor shows it: without the line break and the margin that set it off in its attribute. */
export function unwrapCode(value: string): string {
  const [first = "", ...rest] = value.split("\n");
  const margin = Math.min(...rest.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  const lines = rest.map((line) => line.slice(margin));
  return (first.trim() === "" && rest.length > 0 ? lines : [first, ...lines]).join("\n");
}

/** The reverse: several lines start on a line of their own, one step in from their element. */
export function wrapCode(files: Files, element: XmlElement, code: string): string {
  if (!code.includes("\n")) return code;
  return indented(`\n${code}`, indentAt(files[element.file] ?? "", element.from) + INDENT);
}
