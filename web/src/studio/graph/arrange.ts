// Lays a flow out from top to bottom. Lengths are the canvas's pixels.
import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel } from "@dagrejs/dagre";
import { END, type Flow, type FlowNode, type Port, shownPorts, TERMINALS } from "../rules/flows";
import { isUpperCase } from "../rules/outline";
import type { Point } from "../rules/positions";
import { valueIn } from "../xml/document";
import { unwrapCode } from "../xml/splices";

/** These agree with graph.css. */
const SIZE = { width: 216, head: 30, line: 16, padding: 8, ports: 24, letter: 6.6, portPadding: 18 };
const TERMINAL = { width: 84, height: 30 };
const MOST_LINES = 3;

export interface Box extends Point {
  width: number;
  height: number;
}

export interface Placed extends Box {
  id: string;
  /** Missing for `end` and `fail`. */
  node?: FlowNode;
  lines: string[];
  /** From left to right, in the order that crosses the fewest edges. */
  ports: Port[];
  /** By target: the points between other nodes that the edges to it pass through. */
  ways: Map<string, Point[]>;
}

/** What a node does, in a few short lines. */
function linesOf({ kind, element }: FlowNode): string[] {
  const written = (name: string) => valueIn(element, name);
  const passed = element.attributes.filter(({ name }) => isUpperCase(name)).map(({ value }) => value);
  const called = kind === "subflow" ? [written("flow"), ...passed].join(" ") : undefined;
  const step = written("step") && [written("step"), written("option")].join(" ");
  const code = called ?? step ?? written("do") ?? written("if") ?? written("who") ?? written("timeout") ?? "";
  const lines = unwrapCode(code)
    .split("\n")
    .filter((line) => line.trim());
  return lines.length > MOST_LINES
    ? [...lines.slice(0, MOST_LINES - 1), `${lines[MOST_LINES - 1]} …`]
    : lines;
}

/** A single way on needs no label. */
export const hasLabels = (ports: Port[]) => ports.length > 1 || ports[0]?.verb !== undefined;

function unplaced(node: FlowNode): Placed {
  const [lines, ports] = [linesOf(node), shownPorts(node)];
  const longest = Math.max(...ports.map(({ verb, key }) => (verb ?? key).length));
  const body = lines.length > 0 ? lines.length * SIZE.line + SIZE.padding : 0;
  return {
    ...{ id: node.id, node, lines, ports, x: 0, y: 0, ways: new Map() },
    width: Math.max(SIZE.width, Math.ceil(ports.length * (longest * SIZE.letter + SIZE.portPadding))),
    height: SIZE.head + body + (hasLabels(ports) ? SIZE.ports : 0),
  };
}

/** `fail` is drawn once something leads to it, or where a caller could tell it from `end`. */
export function arrange(flow: Flow, isCalled: boolean): Placed[] {
  const targets = flow.nodes.flatMap((node) => shownPorts(node).map(({ target }) => target));
  const terminals = TERMINALS.filter((id) => id === END || isCalled || targets.includes(id));
  const boxes: Placed[] = [
    ...flow.nodes.map(unplaced),
    ...terminals.map((id) => ({ id, ...TERMINAL, lines: [], ports: [], x: 0, y: 0, ways: new Map() })),
  ];
  // The layout keeps its nodes in plain objects, where a maker's own ids might be taken for something else.
  const names = new Map(boxes.map(({ id }, index) => [id, `n${index}`]));
  const nameOf = (id: string) => names.get(id) ?? "";
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>();
  graph.setGraph({ rankdir: "TB", nodesep: 36, edgesep: 20, ranksep: 38 });
  for (const { id, width, height } of boxes) graph.setNode(nameOf(id), { width, height });
  boxes.forEach(({ id, ports }, index) => {
    for (const { target } of ports) {
      const weight = target === boxes[index + 1]?.id ? 4 : 1;
      if (names.has(target) && target !== id) graph.setEdge(nameOf(id), nameOf(target), { weight });
    }
  });
  const last = flow.nodes.at(-1);
  for (const id of terminals) {
    if (last && !targets.includes(id)) graph.setEdge(nameOf(last.id), nameOf(id), { weight: 1 });
  }
  layout(graph, { useDynamic: false });

  return boxes.map((box) => {
    const { x = 0, y = 0 } = graph.node(nameOf(box.id));
    const wayTo = (target: string) => graph.edge(nameOf(box.id), nameOf(target))?.points?.slice(1, -1) ?? [];
    const ways = new Map(box.ports.map(({ target }) => [target, wayTo(target)]));
    const heading = ({ target }: Port) =>
      target === box.id ? Number.MAX_VALUE : (ways.get(target)?.[0]?.x ?? x);
    const ports = [...box.ports].sort((a, b) => heading(a) - heading(b));
    return { ...box, x: x - box.width / 2, y: y - box.height / 2, ports, ways };
  });
}
