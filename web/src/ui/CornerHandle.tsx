// A corner of a quad that is moved by dragging or by the arrow keys.
import { type ButtonHTMLAttributes, type KeyboardEvent, type PointerEvent, useRef } from "react";
import { ARROWS } from "../real/arrows";
import type { Corner } from "../real/homography";

interface CornerHandleProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** In shares of the parent, as are its moves. */
  corner: Corner;
  move(by: Corner): void;
  /** Told when it is clicked, grabbed or focused. */
  taken?(): void;
}

const KEY_STEP = { plain: 0.003, long: 0.03 };

export function CornerHandle({ corner: [x, y], move, taken, style, ...button }: CornerHandleProps) {
  const last = useRef<Corner>([0, 0]);

  function grab({ currentTarget, pointerId, clientX, clientY }: PointerEvent) {
    currentTarget.setPointerCapture(pointerId);
    last.current = [clientX, clientY];
    taken?.();
  }

  function drag({ currentTarget, pointerId, clientX, clientY }: PointerEvent) {
    const parent = currentTarget.parentElement;
    if (!parent || !currentTarget.hasPointerCapture(pointerId)) return;
    const [fromX, fromY] = last.current;
    move([(clientX - fromX) / parent.clientWidth, (clientY - fromY) / parent.clientHeight]);
    last.current = [clientX, clientY];
  }

  function nudge(event: KeyboardEvent) {
    const arrow = ARROWS.find(({ key }) => key === event.key);
    if (!arrow) return;
    event.preventDefault();
    const step = event.shiftKey ? KEY_STEP.long : KEY_STEP.plain;
    move([arrow.x * step, arrow.y * step]);
  }

  return (
    <button
      {...button}
      type="button"
      style={{ left: `${100 * x}%`, top: `${100 * y}%`, ...style }}
      onClick={taken}
      onFocus={taken}
      onPointerDown={grab}
      onPointerMove={drag}
      onKeyDown={nudge}
    />
  );
}
