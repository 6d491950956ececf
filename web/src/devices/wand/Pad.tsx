import { type PointerEvent, useRef, useState } from "react";
import { say } from "../texts";
import { FRAME, Stroke } from "./Glyph";
import type { Point } from "./gestures";

const MOST_POINTS = 512;
/** Anything smaller is a tap. */
const LEAST_SIZE = 8;

interface PadProps {
  /** Faint, to be traced. */
  guide?: Point[];
  /** What a wand has drawn. */
  shape?: Point[];
  advice: string;
  /** Without it the pad only shows. */
  onStroke?(stroke: Point[]): void;
}

function pointOf({ currentTarget, clientX, clientY }: PointerEvent<SVGSVGElement>): Point {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
  return [Math.round(x * 10) / 10, Math.round(y * 10) / 10];
}

function thinned(points: Point[]): Point[] {
  const step = Math.ceil(points.length / MOST_POINTS);
  return points.filter((_, at) => at % step === 0);
}

/** A square of felt on which a gesture is traced with a finger or a mouse. */
export function Pad({ guide = [], shape = [], advice, onStroke }: PadProps) {
  const stroke = useRef<{ pointer: number; points: Point[] }>();
  const [ink, setInk] = useState<Point[]>([]);

  function begin(event: PointerEvent<SVGSVGElement>) {
    if (!onStroke || stroke.current || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    stroke.current = { pointer: event.pointerId, points: [pointOf(event)] };
  }

  function extend(event: PointerEvent<SVGSVGElement>) {
    if (stroke.current?.pointer !== event.pointerId) return;
    stroke.current.points.push(pointOf(event));
    setInk([...stroke.current.points]);
  }

  function end({ pointerId, type }: PointerEvent) {
    if (stroke.current?.pointer !== pointerId) return;
    const { points } = stroke.current;
    const [startX = 0, startY = 0] = points[0] ?? [];
    stroke.current = undefined;
    setInk([]);
    const isStroke = points.some(([x, y]) => Math.hypot(x - startX, y - startY) > LEAST_SIZE);
    if (type === "pointerup" && isStroke) onStroke?.(thinned(points));
  }

  return (
    <div className="pad" data-live={onStroke !== undefined}>
      <svg
        viewBox={FRAME}
        role="img"
        aria-label={say("pad.title")}
        onPointerDown={begin}
        onPointerMove={extend}
        onPointerUp={end}
        onPointerCancel={end}
      >
        <Stroke className="guide" points={guide} />
        {ink.length > 0 ? (
          <polyline className="ink" points={ink.join(" ")} />
        ) : (
          <Stroke className="drawn" points={shape} />
        )}
      </svg>
      <p role="status">{advice}</p>
    </div>
  );
}
