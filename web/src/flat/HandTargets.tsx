import { type KeyboardEvent, type MouseEvent, type PointerEvent, useRef } from "react";
import { extentOf } from "../layout/arrange";
import type { SurfaceProps } from "../play/surface";
import type { Sprite } from "./sprites";

export interface Drag {
  piece: number;
  dx: number;
  dy: number;
}

interface HandTargetsProps extends Pick<SurfaceProps, "words" | "playable" | "play"> {
  hand: Sprite[];
  onDrag(drag?: Drag): void;
  onFocus(piece?: number): void;
}

/** In pixels: less than `slop` is a tap, and a throw must rise by `far`, or by `near` within `flickMs`. */
const GESTURE = { slop: 10, near: 36, far: 72, flickMs: 200 };

function isThrow(risePx: number, elapsedMs: number): boolean {
  return risePx >= GESTURE.far || (risePx >= GESTURE.near && elapsedMs <= GESTURE.flickMs);
}

/** The part of a card that the next one leaves uncovered. */
function stripOf({ piece, x, y, scale }: Sprite, next?: Sprite) {
  const width = extentOf(piece).width * scale;
  const height = extentOf(piece).height * scale;
  const uncovered = next && next.x > x ? Math.min(next.x - x, width) : width;
  return { left: x - width / 2, top: y - height / 2, width: uncovered, height };
}

function focus(node?: Node | null): void {
  if (node instanceof HTMLElement) node.focus();
}

function stepFocus({ key, currentTarget }: KeyboardEvent<HTMLElement>): void {
  focus({ ArrowLeft: currentTarget.previousSibling, ArrowRight: currentTarget.nextSibling }[key]);
}

/** An unseen button over each card of the hand, in the hand's order, for fingers, keys and screen readers. */
export function HandTargets({ hand, words, playable, play, onDrag, onFocus }: HandTargetsProps) {
  const grip = useRef<{ pointer: number; x: number; y: number; time: number; dragged: boolean }>();

  function press({ pointerId, clientX, clientY, timeStamp, button, currentTarget }: PointerEvent) {
    if (button !== 0) return;
    currentTarget.setPointerCapture(pointerId);
    grip.current = { pointer: pointerId, x: clientX, y: clientY, time: timeStamp, dragged: false };
  }

  function move({ pointerId, clientX, clientY, buttons }: PointerEvent, piece: number) {
    const start = grip.current;
    if (start?.pointer !== pointerId || buttons === 0) return;
    const drag = { piece, dx: clientX - start.x, dy: clientY - start.y };
    start.dragged ||= Math.hypot(drag.dx, drag.dy) > GESTURE.slop;
    if (start.dragged) onDrag(drag);
  }

  function release({ pointerId, clientY, timeStamp }: PointerEvent, piece: number) {
    const start = grip.current;
    if (start?.pointer !== pointerId || !start.dragged) return;
    if (isThrow(start.y - clientY, timeStamp - start.time)) play(piece);
    onDrag(undefined);
  }

  function click({ detail, currentTarget }: MouseEvent, piece: number) {
    const byKey = detail === 0;
    // A mouse clicks at the end of a drag too.
    if (!byKey && grip.current?.dragged) return;
    // The card is about to leave, and the focus should stay in the hand.
    if (byKey && playable.has(piece)) focus(currentTarget.nextSibling ?? currentTarget.previousSibling);
    play(piece);
  }

  return (
    <fieldset className="hand-targets" aria-label={words.client.say("hand.title")}>
      {hand.map((sprite, index) => {
        const { id } = sprite.piece;
        return (
          <button
            key={id}
            type="button"
            style={stripOf(sprite, hand[index + 1])}
            aria-label={words.thing(id)}
            aria-disabled={!playable.has(id)}
            onPointerDown={press}
            onPointerMove={(event) => move(event, id)}
            onPointerUp={(event) => release(event, id)}
            onPointerCancel={() => onDrag(undefined)}
            onClick={(event) => click(event, id)}
            onKeyDown={stepFocus}
            onFocus={({ target }) => target.matches(":focus-visible") && onFocus(id)}
            onBlur={() => onFocus(undefined)}
          />
        );
      })}
    </fieldset>
  );
}
