// Shades the squares that a piece cannot see, and draws its lines of sight, over either view of a board.
import { forwardRef } from "react";
import type { SurfaceProps } from "../play/surface";
import { type Sights, sightsOf } from "../world/figures";
import "./targets.css";

type Point = { x: number; y: number };

/** Where a point of a square is on the screen. Its edges are at -1 and 1. */
export type Locate = (square: number, across: number, down: number) => Point | undefined;

const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;
/** A line stops this far from the middle at each end, in half squares, to leave the pieces in sight. */
const CLEARANCE = 0.7;

function through(points: (Point | undefined)[]): string {
  return points.every((point) => point !== undefined)
    ? `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`
    : "";
}

function lineBetween(from: number, to: number, locate: Locate): string {
  const [start, end, edge] = [locate(from, 0, 0), locate(to, 0, 0), locate(from, CLEARANCE, 0)];
  if (!start || !end || !edge) return "";
  const spared =
    Math.hypot(edge.x - start.x, edge.y - start.y) / Math.hypot(end.x - start.x, end.y - start.y);
  const at = (share: number) => ({
    x: start.x + (end.x - start.x) * share,
    y: start.y + (end.y - start.y) * share,
  });
  return from === to ? "" : through([at(spared), at(1 - spared)]);
}

export type Sighted = Pick<SurfaceProps, "view" | "inspected" | "picked" | "playable">;

/** Those of the piece that is looked at, or else of the one that is picked up. */
export function sightsOn({ view, inspected, picked, playable }: Sighted): Sights {
  const viewer = inspected ?? picked;
  return sightsOf(view, viewer, viewer === picked ? playable : new Set());
}

/** The outlines of the shade and of the lines. */
export function sightPaths({ shaded, lines }: Sights, locate: Locate): [string, string] {
  return [
    shaded.map((id) => through(CORNERS.map(([across, down]) => locate(id, across, down)))).join(""),
    lines.map(([from, to]) => lineBetween(from, to, locate)).join(""),
  ];
}

/** Without `paths`, the scene fills them in itself. */
export const SightsView = forwardRef<SVGSVGElement, { paths?: [string, string] }>(function SightsView(
  { paths },
  ref,
) {
  return (
    <svg ref={ref} className="sights" aria-hidden>
      <path className="sights-shade" d={paths?.[0]} />
      <path className="sights-lines" d={paths?.[1]} />
    </svg>
  );
});
