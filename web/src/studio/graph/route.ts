// The line of an edge: out of a port at the bottom of one node, and into the top of another.
import type { Point } from "../rules/positions";
import type { Box } from "./arrange";

const CLEARANCE = 14;
const CORNER = 12;

export const portPoint = ({ x, y, width, height }: Box, index: number, count: number): Point => ({
  x: x + (width * (index + 0.5)) / count,
  y: y + height,
});

/** Through the points, upright at each. */
function flowing(points: Point[]): string {
  const curves = points.slice(1).map(({ x, y }, index) => {
    const before = points[index] ?? { x, y };
    const middle = (before.y + y) / 2;
    return `C${before.x} ${middle} ${x} ${middle} ${x} ${y}`;
  });
  return `M${points[0]?.x} ${points[0]?.y}${curves.join("")}`;
}

/** Along straight lines, with rounded corners. */
function cornering(points: Point[]): string {
  const towards = (from: Point, to: Point) => {
    const share = Math.min(0.5, CORNER / (Math.hypot(to.x - from.x, to.y - from.y) || 1));
    return `${from.x + (to.x - from.x) * share} ${from.y + (to.y - from.y) * share}`;
  };
  const parts = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) return `${before ? "L" : "M"}${point.x} ${point.y}`;
    return `L${towards(point, before)}Q${point.x} ${point.y} ${towards(point, after)}`;
  });
  return parts.join("");
}

/** The nearest upright lane, on one side, that passes every box between two heights. */
function lane(boxes: Box[], start: number, side: number, top: number, bottom: number): number {
  const beside = boxes.filter(({ y, height }) => y < bottom && top < y + height);
  let x = start;
  for (;;) {
    const struck = beside.find((box) => box.x - CLEARANCE < x && x < box.x + box.width + CLEARANCE);
    if (!struck) return x;
    x = side > 0 ? struck.x + struck.width + CLEARANCE + 1 : struck.x - CLEARANCE - 1;
  }
}

export interface Route {
  source: Box;
  port: Point;
  target: Box;
  /** Where the layout left room for it, unless either end has been dragged since. */
  way: Point[];
  /** Every node, for an edge that runs back up round them. */
  boxes: Box[];
}

export function pathOf({ source, port, target, way, boxes }: Route): string {
  const entry = { x: target.x + target.width / 2, y: target.y - 3 };
  if (entry.y > port.y) {
    // A lane beside a node is held for that node's whole height.
    const lanes = way.slice(1, -1).flatMap((point) => {
      const row = boxes.filter(({ y, height }) => y < point.y && point.y < y + height);
      const reach = Math.max(0, ...row.map(({ height }) => height / 2));
      return reach > 0 ? [-reach, reach].map((shift) => ({ x: point.x, y: point.y + shift })) : [];
    });
    return flowing([port, ...lanes, entry]);
  }

  const middle = source.x + source.width / 2;
  const side = Math.sign((way[0]?.x ?? port.x) - middle) || Math.sign(port.x - middle) || 1;
  const [below, above] = [port.y + CLEARANCE, entry.y - CLEARANCE - 4];
  // The further back it goes, the further out, so that loops within loops can be told apart.
  const x = lane(boxes, middle, side, above, below) + side * Math.min(40, (below - above) / 30);
  return cornering([
    port,
    { ...port, y: below },
    { x, y: below },
    { x, y: above },
    { ...entry, y: above },
    entry,
  ]);
}
