import type { Point } from "feltwork-tracker";
import { type KeyboardEvent, type PointerEvent, useEffect, useRef, useState } from "react";
import { say } from "../ink/texts";
import type { PageDriver } from "./controls";
import { hueOf } from "./hues";
import type { Focus, PageScene } from "./PageScene";
import type { Shape, Sheet } from "./sheets";

interface TouchingProps {
  scene: PageScene;
  sheet: Sheet;
  /** None while a finger only taps. */
  driver?: PageDriver;
  tap(point: Point, shape?: Shape): void;
}

const TAP = { withinPx: 8, withinMs: 350 };
const KEY_STEP = 80;
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const CHOICES: Record<string, number> = { PageDown: 1, "]": 1, PageUp: -1, "[": -1 };

function describe({ shapes, ball }: Sheet, id?: number): string {
  const number = shapes.findIndex((shape) => shape.id === id);
  const shape = shapes[number];
  if (!shape) return "";
  const colour = say(`pen.${hueOf(shape.colour)}`);
  return say(number === ball ? "shape.ball" : `shape.${shape.kind}`, {
    colour,
    number: number + 1,
    count: shapes.length,
  });
}

/** Lies over the page, and takes a finger or the keyboard. */
export function Touching({ scene, sheet, driver, tap }: TouchingProps) {
  const press = useRef<{ pointer: number; from: Point; sinceMs: number; shape?: Shape; dragged: boolean }>();
  const [focus, setFocus] = useState<Focus>({});
  const chosen = sheet.shapes.find(({ id }) => id === focus.shape);
  useEffect(() => scene.point(focus), [scene, focus]);

  const lift = () => driver?.set("finger", {});
  useEffect(() => () => driver?.set("finger", {}), [driver]);

  function touch([x, y]: Point, shape?: Shape) {
    const finger = { x: (2 * x) / sheet.width - 1, y: 1 - (2 * y) / sheet.height, on: shape?.id ?? sheet.id };
    driver?.set("finger", { finger });
  }

  const onSheet = ([x, y]: Point): Point => [
    Math.round(Math.max(0, Math.min(sheet.width, x))),
    Math.round(Math.max(0, Math.min(sheet.height, y))),
  ];

  function pointOf({ clientX, clientY, currentTarget }: PointerEvent): Point {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return onSheet([((clientX - left) * sheet.width) / width, ((clientY - top) * sheet.height) / height]);
  }

  const pressOf = ({ pointerId }: PointerEvent) =>
    press.current?.pointer === pointerId ? press.current : undefined;

  const pointer = {
    onPointerDown(event: PointerEvent) {
      if (press.current || event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const shape = scene.shapeAt(pointOf(event));
      press.current = {
        pointer: event.pointerId,
        from: [event.clientX, event.clientY],
        sinceMs: event.timeStamp,
        shape,
        dragged: false,
      };
      touch(pointOf(event), shape);
    },
    onPointerMove(event: PointerEvent) {
      const held = pressOf(event);
      if (!held) return;
      held.dragged ||= Math.hypot(event.clientX - held.from[0], event.clientY - held.from[1]) > TAP.withinPx;
      touch(pointOf(event), held.shape);
    },
    onPointerUp(event: PointerEvent) {
      const held = pressOf(event);
      if (held && !held.dragged && (!driver || event.timeStamp - held.sinceMs < TAP.withinMs))
        tap(pointOf(event), held.shape);
    },
    onLostPointerCapture(event: PointerEvent) {
      if (!pressOf(event)) return;
      press.current = undefined;
      lift();
    },
  };

  function onKeyDown(event: KeyboardEvent) {
    const [arrow, choice] = [ARROWS[event.key], CHOICES[event.key]];
    const [x, y] = focus.point ?? (chosen ? scene.middleOf(chosen) : [sheet.width / 2, sheet.height / 2]);
    if (choice) {
      const from = chosen ? sheet.shapes.indexOf(chosen) : Math.min(0, -choice);
      setFocus({ shape: sheet.shapes.at((from + choice) % sheet.shapes.length)?.id });
    } else if (arrow && (event.shiftKey || !driver)) {
      const point = onSheet([x + KEY_STEP * arrow[0], y + KEY_STEP * arrow[1]]);
      setFocus({ shape: driver && focus.shape, point });
      touch(point, chosen);
    } else if (event.key === "Enter" || event.key === " ") {
      tap(onSheet([x, y]), chosen);
    } else {
      return;
    }
    event.preventDefault();
  }

  function letGo(kept: Focus) {
    lift();
    setFocus(kept);
  }

  return (
    <div
      className="page-touching"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys of its own
      tabIndex={0}
      aria-label={say("page.title")}
      aria-describedby="page-keys"
      onKeyDown={onKeyDown}
      onKeyUp={({ key }) => key === "Shift" && driver && letGo({ shape: focus.shape })}
      onBlur={() => letGo({})}
      {...pointer}
    >
      <p id="page-keys" className="unseen">
        {say("page.keys")}
      </p>
      <p className="unseen" aria-live="polite">
        {describe(sheet, focus.shape)}
      </p>
    </div>
  );
}
