// Dragging the felt moves the head a little; letting go settles it back.
import { type PointerEvent, useRef } from "react";
import type { TableScene } from "./TableScene";

const DEGREES_PER_PX = 0.2;
const REACH_DEGREES = { around: 40, up: 24 };

/** Follows the finger at first, and gives less and less towards the limit. */
const eased = (px: number, limit: number) => limit * Math.tanh((px * DEGREES_PER_PX) / limit);

export function useLookAround(scene?: TableScene) {
  const grip = useRef<{ pointer: number; x: number; y: number }>();
  return {
    onPointerDown({ pointerId, pointerType, clientX, clientY, button, currentTarget }: PointerEvent) {
      if (button !== 0 || grip.current || (pointerType === "touch" && scene?.leaner.followsFinger)) return;
      currentTarget.setPointerCapture(pointerId);
      grip.current = { pointer: pointerId, x: clientX, y: clientY };
    },
    onPointerMove({ pointerId, clientX, clientY }: PointerEvent) {
      if (grip.current?.pointer !== pointerId) return;
      scene?.lookAround({
        around: eased(grip.current.x - clientX, REACH_DEGREES.around),
        up: eased(clientY - grip.current.y, REACH_DEGREES.up),
      });
    },
    onLostPointerCapture({ pointerId }: PointerEvent) {
      if (grip.current?.pointer !== pointerId) return;
      grip.current = undefined;
      scene?.lookAround(undefined);
    },
  };
}
