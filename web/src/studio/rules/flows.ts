// A flow as a graph: its nodes, and where each of their ways out leads, written or not.
import { valueIn, type XmlElement } from "../xml/document";

export const NODE_KINDS = ["action", "predicate", "prompt", "subflow", "chance", "pause", "wait"] as const;
export type NodeKind = (typeof NODE_KINDS)[number];

export const END = "end";
export const FAIL = "fail";
export const TERMINALS = [END, FAIL];

export interface Port {
  /** `next`, `yes`, `no`, or `move0`, `move1` and so on. */
  key: string;
  /** A move's verb. */
  verb?: string;
  /** The element and attribute in which the edge is written, or would be. */
  owner: XmlElement;
  edge: "next" | "yes" | "no";
  written: boolean;
  target: string;
  /** Where it leads if it is not written. */
  usual: string;
  /** Left unwritten, it goes wherever its node's `next` goes; any other goes to the node written next. */
  follows: boolean;
}

export interface FlowNode {
  id: string;
  kind: NodeKind;
  element: XmlElement;
  /** The first is the main way on. */
  ports: Port[];
}

export interface Flow {
  name: string;
  element: XmlElement;
  nodes: FlowNode[];
  /** Whether every node has an id of its own. Those that do not are left out of `nodes`. */
  sound: boolean;
}

const kindOf = (element: XmlElement) => NODE_KINDS.find((kind) => kind === element.name);

function portsOf(element: XmlElement, writtenNext: string): Port[] {
  function port(owner: XmlElement, edge: Port["edge"], usual: string): Port {
    const written = valueIn(owner, edge);
    return {
      key: edge,
      owner,
      edge,
      written: written !== undefined,
      target: written ?? usual,
      usual,
      follows: false,
    };
  }
  if (element.name === "predicate")
    return [port(element, "yes", writtenNext), port(element, "no", writtenNext)];
  const next = port(element, "next", writtenNext);
  if (element.name === "subflow") return [next, { ...port(element, "no", next.target), follows: true }];
  const moves = element.children.filter(
    (child) => child.name === "move" || valueIn(child, "next") !== undefined,
  );
  return [
    next,
    ...moves.map((move, index) => ({
      ...port(move, "next", next.target),
      key: `move${index}`,
      verb: valueIn(move, "verb") ?? "",
      follows: true,
    })),
  ];
}

export function nodesOf(elements: XmlElement[]): FlowNode[] {
  const known = elements.filter(kindOf);
  const ids = known.map((element) => valueIn(element, "id") ?? "");
  return known.flatMap((element, index) => {
    const [id, kind] = [ids[index], kindOf(element)];
    if (!id || !kind || ids.indexOf(id) !== index || TERMINALS.includes(id)) return [];
    return { id, kind, element, ports: portsOf(element, ids[index + 1] ?? END) };
  });
}

export function flowOf(element: XmlElement): Flow {
  const nodes = nodesOf(element.children);
  const sound = nodes.length === element.children.filter(kindOf).length;
  return { name: valueIn(element, "name") ?? "", element, nodes, sound };
}

export const nodeIn = (flow: Flow | undefined, id: string | undefined) =>
  flow?.nodes.find((node) => node.id === id);

/** A prompt that asks the seat on turn always leaves by a move, so its own `next` is not worth drawing. */
export function shownPorts({ element, ports }: FlowNode): Port[] {
  const byMoveAlone = ports.some(({ verb }) => verb !== undefined) && valueIn(element, "who") === undefined;
  return byMoveAlone ? ports.slice(1) : ports;
}
