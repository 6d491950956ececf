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
const MOST_PORTS_IN_LINE = 4;
const FAR = 1e6;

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
  /** The terminals that its ports name on a tag. Only the last node to reach one has a line to it. */
  tagged: string[];
}

/** What a node does, in a few short lines. */
function linesOf({ kind, element }: FlowNode): string[] {
  const written = (name: string) => valueIn(element, name);
  const passed = element.attributes.filter(({ name }) => isUpperCase(name)).map(({ value }) => value);
  const called = kind === "subflow" ? [written("flow"), ...passed].join(" ") : undefined;
  const step = written("step") && [written("step"), written("option")].join(" ");
  const code =
    called ??
    step ??
    written("do") ??
    written("if") ??
    written("who") ??
    written("until") ??
    written("timeout") ??
    "";
  const lines = unwrapCode(code)
    .split("\n")
    .filter((line) => line.trim());
  return lines.length > MOST_LINES
    ? [...lines.slice(0, MOST_LINES - 1), `${lines[MOST_LINES - 1]} …`]
    : lines;
}

/** A sub-flow's failure that goes the same way as its success is no edge of its own. */
export const isDrawn = ({ key, follows, written }: Port) => key !== "no" || !follows || written;

/** A single way on needs no label. */
export const hasLabels = (ports: Port[]) => ports.length > 1 || ports[0]?.verb !== undefined;

const leadsTo = (node: FlowNode, id: string) =>
  shownPorts(node).some((port) => isDrawn(port) && port.target === id);

function unplaced(node: FlowNode, _: number, all: FlowNode[]): Placed {
  const tagged = TERMINALS.filter((id) => all.findLast((other) => leadsTo(other, id)) !== node);
  const [lines, ports] = [linesOf(node), shownPorts(node)];
  const longest = Math.max(...ports.map(({ verb, key }) => (verb ?? key).length));
  const body = lines.length > 0 ? lines.length * SIZE.line + SIZE.padding : 0;
  return {
    ...{ id: node.id, node, lines, ports, tagged, x: 0, y: 0, ways: new Map() },
    width: Math.max(SIZE.width, Math.ceil(ports.length * (longest * SIZE.letter + SIZE.portPadding))),
    height: SIZE.head + body + (hasLabels(ports) ? SIZE.ports : 0),
  };
}

/** The edges, as `source/target`, that lead back to a node on the way from the start. */
function loopsIn(boxes: Placed[]): Set<string> {
  const loops = new Set<string>();
  const seen = new Set<string>();
  function visit({ id, ports }: Placed, way: string[]) {
    if (seen.has(id)) return;
    seen.add(id);
    for (const box of boxes.filter((other) => ports.some(({ target }) => target === other.id))) {
      if (box.id === id || way.includes(box.id)) loops.add(`${id}/${box.id}`);
      else visit(box, [...way, id]);
    }
  }
  for (const box of boxes) visit(box, []);
  return loops;
}

/** `fail` is drawn once something leads to it, or where a caller could tell it from `end`. */
export function arrange(flow: Flow, isCalled: boolean): Placed[] {
  const targets = flow.nodes.flatMap((node) => shownPorts(node).map(({ target }) => target));
  const terminals = TERMINALS.filter((id) => id === END || isCalled || targets.includes(id));
  const boxes: Placed[] = [
    ...flow.nodes.map(unplaced),
    ...terminals.map((id) => ({
      id,
      ...TERMINAL,
      lines: [],
      ports: [],
      tagged: [],
      x: 0,
      y: 0,
      ways: new Map(),
    })),
  ];
  // The layout keeps its nodes in plain objects, where a maker's own ids might be taken for something else.
  const names = new Map(boxes.map(({ id }, index) => [id, `n${index}`]));
  const nameOf = (id: string) => names.get(id) ?? "";
  const loops = loopsIn(boxes);
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>();
  // A main line reads best straight down the left, and a wide fork from the middle.
  const forks = boxes.some(({ ports }) => ports.length > MOST_PORTS_IN_LINE);
  graph.setGraph({ nodesep: 44, edgesep: 20, ranksep: forks ? 64 : 44, align: forks ? undefined : "UL" });
  for (const { id, width, height } of boxes) graph.setNode(nameOf(id), { width, height });
  boxes.forEach(({ id, ports, tagged }, index) => {
    for (const { target } of ports) {
      // An edge that loops back goes round the outside, and should not bend the line of the others.
      if (loops.has(`${id}/${target}`) || tagged.includes(target)) continue;
      const weight = target === boxes[index + 1]?.id ? 4 : 1;
      if (names.has(target)) graph.setEdge(nameOf(id), nameOf(target), { weight });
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
    // Loops leave by the left, where no lane is in their way; a node's loop to itself by the right.
    const heading = ({ target }: Port) => {
      if (loops.has(`${box.id}/${target}`)) return target === box.id ? FAR : -FAR;
      return ways.get(target)?.[0]?.x ?? x;
    };
    const ports = [...box.ports].sort((a, b) => heading(a) - heading(b));
    return { ...box, x: x - box.width / 2, y: y - box.height / 2, ports, ways };
  });
}
