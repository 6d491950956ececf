// The line of an edge: out of a port at the bottom of one node, and into the top of another.
import type { Point } from "../rules/positions";
import type { Box } from "./arrange";

const CLEARANCE = 14;
const CORNER = 12;
const FANNING = 28;

export const portPoint = ({ x, y, width, height }: Box, index: number, count: number): Point => ({
  x: x + (width * (index + 0.5)) / count,
  y: y + height,
});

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

/** The nearest upright lane, on one side, that passes every box from `top` to `bottom`. */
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

/** Down the lanes that the layout left, changing lane only in the gaps between rows. */
function descent({ source, port, way }: Route, entry: Point): Point[] {
  // The way alternates between a gap and a row, and starts and ends with a gap.
  const gaps = way.filter((_, index) => index % 2 === 0).map(({ y }) => y);
  const lanes = [port.x, ...way.filter((_, index) => index % 2 === 1).map(({ x }) => x), entry.x];
  const turns = (gaps.length > 0 ? gaps : [(port.y + entry.y) / 2]).flatMap((gap, index) => {
    const [from = port.x, to = entry.x] = lanes.slice(index);
    // Of one node's edges the outer turn first, so that they do not run along one another.
    const outwards = index === 0 ? ((from - source.x) / source.width - 0.5) * Math.sign(to - from) : 0;
    const y = gap - outwards * FANNING;
    return Math.abs(to - from) < 1
      ? []
      : [
          { x: from, y },
          { x: to, y },
        ];
  });
  return [port, ...turns, entry];
}

export function pathOf({ source, port, target, way, boxes }: Route): string {
  const entry = { x: target.x + target.width / 2, y: target.y - 3 };
  if (entry.y > port.y) return cornering(descent({ source, port, target, way, boxes }, entry));

  const middle = source.x + source.width / 2;
  const side = Math.sign(port.x - middle) || (target === source ? 1 : -1);
  const [below, above] = [port.y + CLEARANCE, entry.y - CLEARANCE - 4];
  // The further back it goes, the further out, so that loops within loops can be told apart.
  const nearest = lane(boxes, middle, side, above, below);
  const wider = nearest + side * Math.min(40, (below - above) / 30);
  const x = lane(boxes, wider, side, above, below) === wider ? wider : nearest;
  return cornering([
    port,
    { ...port, y: below },
    { x, y: below },
    { x, y: above },
    { ...entry, y: above },
    entry,
  ]);
}
