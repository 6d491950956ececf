// A laid-out flow as React Flow's nodes and edges, with its problems and the practice table's lights.
import { MarkerType, Position } from "@xyflow/react";
import type { NodeName } from "../api";
import type { Bench } from "../bench/context";
import { problemsIn } from "../bench/useCheck";
import type { Flow } from "../rules/flows";
import type { Point } from "../rules/positions";
import { say } from "../texts";
import { isDrawn, type Placed } from "./arrange";
import type { CardNode, Light, WayEdge } from "./NodeCard";
import { pathOf, portPoint } from "./route";

const ARROW = { type: MarkerType.ArrowClosed, width: 22, height: 22, markerUnits: "userSpaceOnUse" };

export interface Drawing {
  bench: Bench;
  flow: Flow;
  arranged: Placed[];
  dragged: Map<string, Point>;
  selectedEdge?: string;
}

function lightOf({ bench, flow }: Drawing, id: string): Light {
  const { stack = [], trail = [] } = bench.practice.position ?? {};
  const here = (name: NodeName) => name.flow === flow.name && name.node === id;
  if (stack.some(here)) return "now";
  return trail.some(here) ? "passed" : undefined;
}

function cardOf(drawing: Drawing, placed: Placed): CardNode {
  const { bench, flow } = drawing;
  const { id, node, x, y, width, height, ports } = placed;
  const problems = node ? problemsIn(bench.check, node.element) : [];
  const light = lightOf(drawing, id);
  const outlets = ports.map(({ key }, index) => ({
    id: key,
    type: "source" as const,
    position: Position.Bottom,
    ...portPoint({ x: 0, y: 0, width, height }, index, ports.length),
  }));
  return {
    ...{ id, type: "card", position: { x, y }, width, height, measured: { width, height } },
    handles: [{ type: "target", position: Position.Top, x: width / 2, y: 0 }, ...outlets],
    selected: bench.place.nodes.includes(id),
    ariaLabel: node ? `${id}, ${say(`kind.${node.kind}`)}` : id,
    domAttributes: { "aria-current": light === "now" ? "step" : undefined },
    data: {
      placed,
      first: node === flow.nodes[0],
      light,
      problem: problems.find(({ severity }) => severity === "error") ?? problems[0],
    },
  };
}

export function draw(drawing: Drawing): { nodes: CardNode[]; edges: WayEdge[] } {
  const { bench, arranged, dragged, selectedEdge } = drawing;
  const boxes = arranged.map((placed) => ({ ...placed, ...dragged.get(placed.id) }));
  const edges = boxes.flatMap((source) =>
    source.ports.flatMap((port, index): WayEdge[] => {
      const target = boxes.find(({ id }) => id === port.target);
      if (!target || !isDrawn(port) || source.tagged.includes(target.id)) return [];
      const id = `${source.id}/${port.key}`;
      const way = dragged.has(source.id) || dragged.has(target.id) ? [] : (source.ways.get(target.id) ?? []);
      const path = pathOf({
        source,
        target,
        way,
        boxes,
        port: portPoint(source, index, source.ports.length),
      });
      const marked = id === selectedEdge || bench.place.nodes.includes(source.id);
      return [
        {
          ...{
            id,
            type: "way",
            source: source.id,
            sourceHandle: port.key,
            target: target.id,
            data: { path },
          },
          selected: id === selectedEdge,
          className: marked ? "marked" : undefined,
          markerEnd: { ...ARROW, color: marked ? "var(--brass-light)" : "var(--way)" },
        },
      ];
    }),
  );
  return { nodes: boxes.map((placed) => cardOf(drawing, placed)), edges };
}
