// Edits to a flow's graph. An edge that is only implied by the order of nodes is written out once that order would break it.
import type { Files } from "../draft/folder";
import { documentOf, valueIn } from "../xml/document";
import {
  appendChild,
  insertAfter,
  insertBefore,
  removeElement,
  setAttribute,
  tag,
  textOfElement,
} from "../xml/splices";
import { END, type Flow, type FlowNode, type NodeKind, nodeIn, nodesOf, TERMINALS } from "./flows";
import { flowNamed, freeName, outlineOf } from "./outline";
import { renamePositions } from "./positions";
import { renamePromptTexts } from "./wording";

export interface PortName {
  node: string;
  port: string;
}

/** Targets by `node/port`. Ports that merely follow their node's `next` are left out, and go on following it. */
type Wiring = Map<string, string>;

const CLIPPING = "clipping";

function wiringOf(nodes: FlowNode[]): Wiring {
  return new Map(
    nodes.flatMap(({ id, ports }) =>
      ports
        .filter(({ written, follows }) => written || !follows)
        .map(({ key, target }) => [`${id}/${key}`, target]),
    ),
  );
}

const retargeted = (wiring: Wiring, to: (target: string) => string): Wiring =>
  new Map([...wiring].map(([port, target]) => [port, to(target)]));

/** Writes just those edges that do not already lead where they should. */
function rewired(files: Files, flow: string, wiring: Wiring): Files {
  let made = files;
  // A node's own ports go first, since the others follow them.
  for (const following of [false, true]) {
    for (const { id, ports } of flowNamed(made, flow)?.nodes ?? []) {
      for (const { key, owner, edge, target, follows } of ports) {
        const wanted = wiring.get(`${id}/${key}`) ?? target;
        if (follows === following && wanted !== target) made = setAttribute(made, owner, edge, wanted);
      }
    }
  }
  return made;
}

export const takenIds = (flow: Flow) => [...TERMINALS, ...flow.nodes.map(({ id }) => id)];

export function connect(files: Files, flow: Flow, { node, port }: PortName, target: string): Files {
  return rewired(files, flow.name, new Map([[`${node}/${port}`, target]]));
}

function newNode(files: Files, flow: Flow, kind: NodeKind, id: string): string {
  if (kind === "prompt") return tag(kind, { id }, [tag("move", { verb: "pass" })]);
  if (kind === "predicate") return tag(kind, { id, if: "[EQ 1 1]" });
  if (kind === "pause") return tag(kind, { id, timeout: "1000" });
  if (kind === "wait") return tag(kind, { id, timeout: "5000" });
  if (kind !== "subflow") return tag(kind, { id, do: "" });
  const { flows, start } = outlineOf(files);
  const callee = flows.findLast(({ name }) => name !== flow.name && name !== start?.name);
  return tag(kind, { id, flow: callee?.name ?? "" });
}

/** On the edge that leaves `after`, or with none at the flow's end, where nothing leads to it yet. */
export function addNode(files: Files, flow: Flow, kind: NodeKind, id: string, after?: PortName): Files {
  const wiring = wiringOf(flow.nodes);
  const xml = newNode(files, flow, kind, id);
  const source = nodeIn(flow, after?.node);
  const port = source?.ports.find(({ key }) => key === after?.port);
  if (!source || !port) return rewired(appendChild(files, flow.element, xml), flow.name, wiring);
  wiring.set(`${source.id}/${port.key}`, id);
  for (const key of kind === "predicate" ? ["yes", "no"] : ["next"]) wiring.set(`${id}/${key}`, port.target);
  return rewired(insertAfter(files, source.element, xml), flow.name, wiring);
}

/** What led to a deleted node leads on to where that node led. */
export function deleteNodes(files: Files, flow: Flow, ids: string[]): Files {
  function beyond(target: string, passed: string[] = []): string {
    if (!ids.includes(target)) return target;
    if (passed.includes(target)) return END;
    return beyond(nodeIn(flow, target)?.ports[0]?.target ?? END, [...passed, target]);
  }
  const doomed = flow.nodes.filter(({ id }) => ids.includes(id));
  const removed = doomed.reduceRight((made, { element }) => removeElement(made, element), files);
  const made = rewired(removed, flow.name, retargeted(wiringOf(flow.nodes), beyond));
  return renamePositions(made, (name) =>
    name.flow === flow.name && ids.includes(name.node) ? undefined : name,
  );
}

/** A flow starts at the node that is written first. */
export function startAt(files: Files, flow: Flow, id: string): Files {
  const [first] = flow.nodes;
  const node = nodeIn(flow, id);
  if (!first || !node || node === first) return files;
  const moved = insertBefore(
    removeElement(files, node.element),
    first.element,
    textOfElement(files, node.element),
  );
  return rewired(moved, flow.name, wiringOf(flow.nodes));
}

export function renameNode(files: Files, flow: Flow, from: string, to: string): Files {
  const node = nodeIn(flow, from);
  if (!node) return files;
  let made = setAttribute(files, node.element, "id", to);
  for (const { owner, edge } of flow.nodes.flatMap(({ ports }) => ports)) {
    if (valueIn(owner, edge) === from) made = setAttribute(made, owner, edge, to);
  }
  const namesakes = outlineOf(made).flows.some((other) => nodeIn(other, from)?.kind === "prompt");
  if (node.kind === "prompt" && !namesakes) made = renamePromptTexts(made, from, to);
  return renamePositions(made, (name) =>
    name.flow === flow.name && name.node === from ? { ...name, node: to } : name,
  );
}

/** The nodes as XML, with every edge written out, so that it means the same wherever it is put. */
export function copyNodes(files: Files, flow: Flow, ids: string[]): string {
  const nodes = flow.nodes.filter(({ id }) => ids.includes(id));
  const spelled = nodes
    .flatMap(({ ports }) => ports.filter(({ follows }) => !follows))
    .reduce((made, { owner, edge, target }) => setAttribute(made, owner, edge, target), files);
  return nodes.map(({ element }) => textOfElement(spelled, element)).join("\n");
}

/** Adds copied nodes at the flow's end, under ids of their own. Text that holds no nodes changes nothing. */
export function pasteNodes(files: Files, flow: Flow, xml: string): { files: Files; ids: string[] } {
  const { roots, broken } = documentOf(CLIPPING, xml);
  const nodes = broken ? [] : nodesOf(roots);
  const taken = takenIds(flow);
  const ids = new Map<string, string>();
  for (const { id } of nodes) ids.set(id, freeName(id, [...taken, ...ids.values()]));

  const renamed = nodes.map((node) => ({ ...node, id: ids.get(node.id) ?? node.id }));
  const theirs = retargeted(
    wiringOf(renamed),
    (target) => ids.get(target) ?? (taken.includes(target) ? target : END),
  );
  let made = files;
  let clipping: Files = { [CLIPPING]: xml };
  for (const { id, element, ports } of renamed) {
    clipping = setAttribute(clipping, element, "id", id);
    for (const { owner, edge, follows } of ports) {
      if (!follows) clipping = setAttribute(clipping, owner, edge);
    }
    made = appendChild(made, flow.element, textOfElement(clipping, element));
  }
  return {
    files: rewired(made, flow.name, new Map([...wiringOf(flow.nodes), ...theirs])),
    ids: [...ids.values()],
  };
}
