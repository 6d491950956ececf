// The words that can be written at a place: the host's reference, and the names that the game itself declares.
import type { Completion } from "@codemirror/autocomplete";
import type { AttributeGuide, ElementGuide, Reference } from "../api";
import type { Bench } from "../bench/context";
import { namesIn } from "../draft/folder";
import { TERMINALS } from "../rules/flows";
import { isUpperCase, parametersOf } from "../rules/outline";
import { textsOf } from "../rules/wording";
import { say } from "../texts";
import { valueIn, withDescendants, type XmlElement } from "../xml/document";

export type Sight = Pick<Bench, "reference" | "outline" | "folder">;

export interface Word extends Completion {
  info?: string;
}

const CALL = /[([]([A-Z_]+)\s+([A-Z][A-Z\d_]*)/g;
/** The types of a first parameter that makes a variable, as in a loop. */
const BINDING = ["item", "local"];

export function guideFor({ elements }: Reference, name: string): ElementGuide | undefined {
  return elements.find((guide) => guide.name === (/^gid\d+$/.test(name) ? "piece" : name));
}

const within = (inner: XmlElement, outer: XmlElement) =>
  inner.file === outer.file && outer.trail.every((index, depth) => inner.trail[depth] === index);

const flowAround = ({ outline }: Sight, element?: XmlElement) =>
  outline.flows.find((flow) => element && within(element, flow.element));

function localsAt(sight: Sight, element?: XmlElement): string[] {
  if (!element) return [];
  const flow = flowAround(sight, element)?.element;
  const choices = ["move", "aside"].includes(element.name) ? element.attributes.map(({ name }) => name) : [];
  const binds = (callee?: string) =>
    sight.reference.functions.some(
      ({ name, parameters }) => name === callee && BINDING.includes(parameters[0]?.type ?? ""),
    );
  const bound = element.attributes
    .flatMap(({ value }) => [...value.matchAll(CALL)])
    .flatMap(([, callee, name = ""]) => (binds(callee) ? name : []));
  const declared = valueIn(flow, "locals")?.split(/\s+/) ?? [];
  return [...choices, ...bound, ...parametersOf(element), ...parametersOf(flow), ...declared].filter(
    isUpperCase,
  );
}

/** Where two have one name, the nearer stays. */
const distinct = (words: Word[]) => [...new Map(words.reverse().map((word) => [word.label, word])).values()];

/** Upper-case words: variables, the game's functions and objects, and the built-ins. */
export function namesAt(sight: Sight, element?: XmlElement): Word[] {
  const { outline, reference } = sight;
  const objects = outline.objects
    .flatMap(withDescendants)
    .filter((object) => !["face", "counter"].includes(object.name));
  return distinct([
    ...localsAt(sight, element).map((label) => ({
      label,
      type: "variable",
      detail: say("word.local"),
      boost: 2,
    })),
    ...outline.functions.map((declared) => ({
      label: declared.name,
      type: "function",
      detail: `(${[declared.name, ...parametersOf(declared)].join(" ")})`,
      info: say("word.own", { file: declared.file }),
      boost: 1,
    })),
    ...reference.functions.map(({ name, usage, purpose }) => ({
      label: name,
      type: "function",
      detail: usage,
      info: purpose,
    })),
    ...objects.flatMap((object) => {
      const label = valueIn(object, "name")?.toUpperCase();
      const repeated = valueIn(object, "each") !== undefined;
      return label && !repeated ? { label, type: "constant", detail: object.name, boost: 1 } : [];
    }),
  ]);
}

/** Lower-case words: attributes, house rules, the names of zones and faces, sounds, and keys of texts. */
export function plainWords({ outline, folder }: Sight): Word[] {
  const objects = outline.objects.flatMap(withDescendants);
  const options = outline.parts.filter(({ name }) => name === "options").flatMap(({ children }) => children);
  const texts = textsOf(folder.files, "en");
  const keys = Array.from(
    (folder.files["texts/en.json"] ?? "").matchAll(/"((?:label|event|refusal)\.[\w.]+)"/g),
    ([, key = ""]) => key,
  );
  return distinct([
    ...[...options, ...objects].flatMap((named) => {
      const label = valueIn(named, "name");
      return label ? { label, type: "text", detail: named.name } : [];
    }),
    ...objects.flatMap(({ attributes }) => attributes.map(({ name }) => ({ label: name, type: "property" }))),
    ...namesIn(folder, "sounds").map((label) => ({ label, type: "text" })),
    ...keys.map((label) => ({ label, type: "text", info: texts.find(label) })),
  ]);
}

/** What an attribute that names something may be set to. */
export function valuesFor(
  sight: Sight,
  element: XmlElement,
  { name, type, choices }: AttributeGuide,
): Word[] {
  const words = (labels: string[]) => labels.map((label) => ({ label, type: "text" }));
  if (type === "edge") {
    // While a tag is being typed, the nodes after it seem to lie within it.
    const inFlow = withDescendants(flowAround(sight, element)?.element ?? element);
    return words([...inFlow.flatMap((node) => valueIn(node, "id") || []), ...TERMINALS]);
  }
  if (type === "flow") return words(sight.outline.flows.map((flow) => flow.name));
  if (type === "art") return words(namesIn(sight.folder, "art"));
  if (type !== "step") return words(choices ?? []);
  const wanted = name === "sort" || name === "bot" ? name : element.name;
  return sight.reference.steps
    .filter(({ kind }) => kind === wanted)
    .map((step) => ({ label: step.name, type: "function", info: step.purpose }));
}
