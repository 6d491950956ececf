// Edits to what a game declares: its name, flows, files, house rules and objects.
import { type Files, MAIN_FILE } from "../draft/folder";
import { valueIn } from "../xml/document";
import {
  appendChild,
  insertAfter,
  insertBefore,
  removeElement,
  setAttribute,
  setAttributes,
  tag,
} from "../xml/splices";
import type { Flow } from "./flows";
import { freeName, outlineOf } from "./outline";
import { renamePositions } from "./positions";
import { dropText } from "./wording";

const LONGEST_ID = 28;

export function identityOf(files: Files): { id: string; name: string } {
  const { game } = outlineOf(files);
  const id = valueIn(game, "id") ?? "";
  return { id, name: valueIn(game, "name") || id };
}

/** A name in another script leaves no letters for an id, and gets a plain one. */
export function idFor(name: string, taken: string[]): string {
  const letters = name.normalize("NFD").toLowerCase().replace(/\p{M}/gu, "");
  const words = letters
    .replace(/^[^a-z]+/, "")
    .slice(0, LONGEST_ID)
    .match(/[a-z\d]+/g);
  return freeName(words?.join("_") ?? "game", taken);
}

/** Makes another game of it. A name in the texts would hide this one, and any later change to it. */
export function renameGame(files: Files, id: string, name: string): Files {
  const { game } = outlineOf(files);
  return game ? dropText(setAttributes(files, game, { id, name }), "name") : files;
}

/** After the last of its kind in game.xml; the first of a kind goes before the flows. */
export function addPart(files: Files, kind: string, xml: string): Files {
  const { game } = outlineOf(files);
  const kin = game?.children.findLast(({ name }) => name === kind);
  const flow = game?.children.find(({ name }) => name === "flow");
  if (kin) return insertAfter(files, kin, kind === "flow" ? `\n${xml}` : xml);
  if (flow) return insertBefore(files, flow, `${xml}\n`);
  return game ? appendChild(files, game, xml) : files;
}

/** Into `<options>` or `<objects>`, which is made if there is none. */
export function addToGroup(files: Files, group: string, xml: string): Files {
  const holder = outlineOf(files).parts.findLast(({ name }) => name === group);
  return holder ? appendChild(files, holder, xml) : addPart(files, group, tag(group, {}, [xml]));
}

export function addFlow(files: Files, name: string): Files {
  const xml = tag("flow", { name }, [tag("action", { id: "begin", do: "" })]);
  const { game } = outlineOf(files);
  return game ? appendChild(files, game, `\n${xml}`) : files;
}

export function renameFlow(files: Files, flow: Flow, to: string): Files {
  const { game, flows } = outlineOf(files);
  let made = setAttribute(files, flow.element, "name", to);
  if (game && valueIn(game, "start") === flow.name) made = setAttribute(made, game, "start", to);
  for (const { kind, element } of flows.flatMap(({ nodes }) => nodes)) {
    if (kind === "subflow" && valueIn(element, "flow") === flow.name)
      made = setAttribute(made, element, "flow", to);
  }
  return renamePositions(made, (name) => (name.flow === flow.name ? { ...name, flow: to } : name));
}

export function deleteFlow(files: Files, flow: Flow): Files {
  return renamePositions(removeElement(files, flow.element), (name) =>
    name.flow === flow.name ? undefined : name,
  );
}

/** A new file of rules is included at once. A new language starts from the English, to be translated. */
export function addFile(files: Files, path: string): Files {
  if (path.endsWith(".json")) return { ...files, [path]: files["texts/en.json"] ?? "{\n}\n" };
  if (path.endsWith(".svg")) {
    return { ...files, [path]: '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88">\n</svg>\n' };
  }
  const made = { ...files, [path]: "<rules>\n</rules>\n" };
  return path === MAIN_FILE ? made : addPart(made, "include", tag("include", { file: path }));
}

export function dropInclude(files: Files, path: string): Files {
  const include = outlineOf(files).parts.find(
    (part) => part.name === "include" && valueIn(part, "file") === path,
  );
  return include ? removeElement(files, include) : files;
}
