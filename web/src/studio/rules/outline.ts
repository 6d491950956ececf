// What a game declares, gathered from game.xml and the files that it includes.
import { type Files, MAIN_FILE } from "../draft/folder";
import { documentOf, valueIn, type XmlElement } from "../xml/document";
import { type Flow, flowOf } from "./flows";

export interface Outline {
  game?: XmlElement;
  /** The children of the game and of its included files, in the order in which they are read. */
  parts: XmlElement[];
  flows: Flow[];
  /** The flow with which a match begins. */
  start?: Flow;
  objects: XmlElement[];
  functions: XmlElement[];
  /** The files whose markup is half typed. */
  broken: string[];
}

const BODIES = ["action", "integer", "bool", "string", "list", "object"];
const CODE = ["do", "if", "who", "worth", "tap", "timeout", "until"];

export const isUpperCase = (name: string) => /^[A-Z][A-Z\d_+-]*$/.test(name);

export function holdsCode(element: string, attribute: string, value = ""): boolean {
  if (isUpperCase(element)) return BODIES.includes(attribute);
  return CODE.includes(attribute) || isUpperCase(attribute) || /^\s*[([{]/.test(value);
}

/** A function's or a flow's. */
export function parametersOf(element: XmlElement | undefined): string[] {
  return element?.attributes.filter(({ name }) => /^arg\d+$/.test(name)).map(({ value }) => value) ?? [];
}

export function outlineOf(files: Files): Outline {
  const read: string[] = [];
  function partsIn(file: string): XmlElement[] {
    if (read.includes(file) || !Object.hasOwn(files, file)) return [];
    read.push(file);
    return documentOf(file, files[file])
      .roots.flatMap((root) => (root.name === "game" || root.name === "rules" ? root.children : root))
      .flatMap((part) => (part.name === "include" ? [part, ...partsIn(valueIn(part, "file") ?? "")] : part));
  }
  const parts = partsIn(MAIN_FILE);
  const game = documentOf(MAIN_FILE, files[MAIN_FILE]).roots.find(({ name }) => name === "game");
  const flows = parts.filter(({ name }) => name === "flow").map(flowOf);
  return {
    game,
    parts,
    flows,
    start:
      flows.find(({ name }) => name === valueIn(game, "start")) ??
      flows.find(({ element }) => element.file === MAIN_FILE) ??
      flows[0],
    objects: parts.flatMap((part) => {
      if (part.name === "objects") return part.children;
      return /^gid\d+$/.test(part.name) ? part : [];
    }),
    functions: parts.filter(({ name }) => isUpperCase(name)),
    broken: read.filter((file) => documentOf(file, files[file]).broken),
  };
}

export function flowNamed(files: Files, name: string): Flow | undefined {
  return outlineOf(files).flows.find((flow) => flow.name === name);
}

/** `wanted`, or if that is taken the same with the lowest number that is not. */
export function freeName(wanted: string, taken: readonly string[]): string {
  if (!taken.includes(wanted)) return wanted;
  const stem = wanted.replace(/_\d+$/, "");
  let number = 2;
  while (taken.includes(`${stem}_${number}`)) number++;
  return `${stem}_${number}`;
}
