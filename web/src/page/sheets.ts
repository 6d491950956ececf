// What a view says of a page or a level. Lengths are tenths of a millimetre from its top left corner.
import type { Point } from "feltwork-tracker";
import { FORMAT, type Level, type LevelShape } from "../ink/levels";
import { ringsIn } from "../world/arena";
import { childrenOf, numberOf, textOf, type WorldNode } from "../world/tree";

export const STEPS_PER_MM = 10;

export interface Shape extends LevelShape {
  id: number;
  /** The same for two shapes only if they are drawn alike. */
  key: string;
}

export interface Sheet extends Level {
  id: number;
  shapes: Shape[];
  /** The id of the kept level that has its picture. */
  source?: string;
  /** How many times its shapes have been put back. */
  resets: number;
}

function shapeOf(node: WorldNode): Shape {
  const key = textOf(node, "rings") ?? "";
  const [outline = [], ...holes] = ringsIn(key);
  const [kind, colour] = [node.fixed ? "fixed" : "movable", String(node.colour)] as const;
  return { id: node.id, key, kind, colour, outline, holes, stock: Boolean(node.stock) };
}

export function sheetOf(node: WorldNode): Sheet {
  const ball = numberOf(node, "ball");
  return {
    id: node.id,
    format: FORMAT,
    name: node.title?.toString(),
    width: numberOf(node, "width") ?? 1,
    height: numberOf(node, "height") ?? 1,
    shapes: childrenOf(node, "shape").map(shapeOf),
    ball: ball ? ball - 1 : undefined,
    goal: ringsIn(textOf(node, "goal") ?? "")[0]?.[0],
    best: numberOf(node, "best") || undefined,
    source: node.picture?.toString(),
    resets: numberOf(node, "resets") ?? 0,
  };
}

/** The box round a shape as it was drawn. The host tells where its middle is. */
export function boundsOf({ outline }: LevelShape): { middle: Point; reach: number } {
  const [xs, ys] = [outline.map(([x]) => x), outline.map(([, y]) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return {
    middle: [(left + right) / 2, (top + bottom) / 2],
    reach: Math.max(right - left, bottom - top) / 2,
  };
}
