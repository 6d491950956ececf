// Placing the table's corners without a pointer: the arrow keys move a cross over the picture.
import { type KeyboardEvent, useEffect, useRef, useState } from "react";
import { clamp } from "../flat/sprites";
import { ARROWS } from "../real/arrows";
import { say } from "../real/texts";
import { CORNERS } from "./Corners";
import type { Point } from "./Reporter";

interface CornerKeysProps {
  /** Of the picture. */
  width: number;
  height: number;
  /** How many corners have been placed. */
  count: number;
  place(point: Point): void;
}

/** As shares of the picture's longer side. */
const STEP = { plain: 1 / 64, fine: 1 / 640 };
const ARM = 0.03;

/** Give it a new `key` for each corner: the cross starts a quarter of the way in from that corner of the picture. */
export function CornerKeys({ width, height, count, place }: CornerKeysProps) {
  const corner = CORNERS[count] ?? CORNERS[0];
  const inset = (isLow: boolean, length: number) => (isLow ? 0.25 : 0.75) * length;
  const [[x, y], aim] = useState<Point>([
    inset(corner.name.endsWith("left"), width),
    inset(corner.name.startsWith("far"), height),
  ]);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  const side = Math.max(width, height);
  const arm = ARM * side;

  function move(event: KeyboardEvent) {
    const arrow = ARROWS.find(({ key }) => key === event.key);
    if (!arrow) return;
    event.preventDefault();
    const step = side * (event.shiftKey ? STEP.fine : STEP.plain);
    aim([clamp(x + arrow.x * step, 0, width), clamp(y + arrow.y * step, 0, height)]);
  }

  return (
    <button
      ref={button}
      type="button"
      className="corner-keys"
      aria-label={`${say(`corners.${corner.name}`)}. ${say("corners.keys")}`}
      onKeyDown={move}
      onClick={() => place([x, y])}
    >
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden>
        <path d={`M${x - arm} ${y}h${2 * arm}M${x} ${y - arm}v${2 * arm}`} />
      </svg>
    </button>
  );
}
