import type { Point } from "./gestures";
import "./wand.css";

/** A gesture's square, with room round it for the stroke's ends. */
export const FRAME = "-16 -16 132 132";
/** The arrow's direction is taken over at least this length, since a drawn line ends in a wobble. */
const ARROW_BASE = 6;
/** Where a stroke closes on itself, its arrow stops this far short. */
const CLEAR_OF_DOT = 22;

/** One stroke, for use within an SVG: a dot where it begins, and an arrow where it ends. */
export function Stroke({ points, className }: { points: Point[]; className?: string }) {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return null;
  const [x, y] = last;
  const [fromX, fromY] =
    points.findLast((point) => Math.hypot(point[0] - x, point[1] - y) > ARROW_BASE) ?? first;
  const heading = Math.atan2(y - fromY, x - fromX);
  const short = Math.hypot(first[0] - x, first[1] - y) < CLEAR_OF_DOT ? CLEAR_OF_DOT : 0;
  const arrow = `translate(${x}px, ${y}px) rotate(${heading}rad) translateX(${-short}px) scale(var(--tip))`;
  return (
    <g className={`stroke ${className ?? ""}`}>
      <polyline points={points.join(" ")} />
      <polyline className="stroke-start" points={`${first} ${first}`} />
      <path d="M-1 -1L1 0L-1 1z" style={{ transform: arrow }} />
    </g>
  );
}

export function Glyph({ points }: { points: Point[] }) {
  return (
    <svg className="glyph" viewBox={FRAME} aria-hidden>
      <Stroke points={points} />
    </svg>
  );
}
