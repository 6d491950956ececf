import { type KeyboardEvent, type PointerEvent, useRef, useState } from "react";
import { useBench } from "../bench/context";
import { titleOf } from "../forms/ElementForm";
import type { Point } from "../rules/positions";
import { say } from "../texts";
import { keyOf, valueIn, type XmlElement } from "../xml/document";
import { removeElement, setAttributes } from "../xml/splices";
import { copiesOf, dragged, type Grip, isResizable, keyed, type Place, placeOf, turned } from "./places";
import { Shape } from "./Shape";

const USUAL_TABLE_MM = 600;
const RIM_MM = 16;
const MARGIN_MM = 44;
const KNOB_MM = 8;
const SLACK_MM = 2;

interface Drag {
  element: XmlElement;
  grip: Grip;
  /** How far round the table the copy that is held lies. */
  carried: number;
  from: Point;
  change?: Partial<Place>;
}

/** The table from above, on which objects are dragged, resized and turned. */
export function Plan({ seats }: { seats: number }) {
  const { outline, history, place: looking, go } = useBench();
  const svg = useRef<SVGSVGElement>(null);
  const [drag, setDrag] = useState<Drag>();
  const measure = (name: string) => Math.abs(Number(valueIn(outline.game, name))) || USUAL_TABLE_MM;
  const [width, height] = [measure("width"), measure("height")];
  const around = (extra: number) => ({
    x: -width / 2 - extra,
    y: -height / 2 - extra,
    width: width + 2 * extra,
    height: height + 2 * extra,
  });

  function write(element: XmlElement, change: Partial<Place>, subject?: string) {
    const before = placeOf(element);
    const moved = "x" in change;
    const changed = Object.entries(change).filter(
      ([name, value]) => moved || before?.[name as keyof Place] !== value,
    );
    history.edit(
      (files) =>
        setAttributes(
          files,
          element,
          Object.fromEntries(changed.map(([name, value]) => [name, String(value)])),
        ),
      subject,
    );
  }

  /** The pointer in millimetres, as if the copy that it holds were the first seat's. */
  function pointOf({ clientX, clientY }: PointerEvent, carried: number): Point {
    return turned(
      new DOMPoint(clientX, clientY).matrixTransform(svg.current?.getScreenCTM()?.inverse()),
      -carried,
    );
  }

  const grab = (element: XmlElement, grip: Grip, carried: number) => (event: PointerEvent<SVGElement>) => {
    event.stopPropagation();
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setDrag({ element, grip, carried, from: pointOf(event, carried) });
    go({ object: keyOf(element) });
  };

  function move(event: PointerEvent) {
    const start = drag && placeOf(drag.element);
    if (!start) return;
    const to = pointOf(event, drag.carried);
    if (!drag.change && Math.hypot(to.x - drag.from.x, to.y - drag.from.y) < SLACK_MM) return;
    setDrag({ ...drag, change: dragged(start, drag.grip, drag.from, to, event.ctrlKey || event.metaKey) });
  }

  function release() {
    if (drag?.change) write(drag.element, drag.change);
    setDrag(undefined);
  }

  const press = (element: XmlElement, place: Place) => (event: KeyboardEvent) => {
    const change = keyed(
      place,
      event.key,
      event.shiftKey && isResizable(element),
      event.ctrlKey || event.metaKey,
    );
    if (change) {
      event.preventDefault();
      write(element, change, keyOf(element));
    } else if (event.key === "Delete" || event.key === "Backspace") {
      history.edit((files) => removeElement(files, element));
      go({ object: undefined });
    }
  };

  const placed = outline.objects.flatMap((element) => {
    const written = placeOf(element);
    const held = drag && keyOf(drag.element) === keyOf(element) ? drag.change : undefined;
    return written ? { element, place: { ...written, ...held }, area: written.width * written.height } : [];
  });
  const chosen = placed.find(({ element }) => keyOf(element) === looking.object);
  const transformOf = ({ x, y, angle }: Place, carried = 0) =>
    `rotate(${-carried}) translate(${x} ${y}) rotate(${-angle})`;

  return (
    <svg
      ref={svg}
      className="plan"
      viewBox={Object.values(around(MARGIN_MM)).join(" ")}
      aria-label={say("layout.plan")}
      onPointerDown={() => go({ object: undefined })}
      onPointerMove={move}
      onPointerUp={release}
      onPointerCancel={() => setDrag(undefined)}
    >
      <pattern id="plan-grid" width="50" height="50" patternUnits="userSpaceOnUse">
        <path d="M0 50V0H50" />
      </pattern>
      <rect className="plan-rim" {...around(RIM_MM)} rx="36" />
      <rect className="plan-felt" {...around(0)} rx="22" />
      <rect {...around(0)} rx="22" fill="url(#plan-grid)" />
      {/* The large lie under the small, so that all can be reached. */}
      {placed
        .sort((a, b) => b.area - a.area)
        .map(({ element, place }) => (
          // biome-ignore lint/a11y/useSemanticElements: SVG has no button
          <g
            key={keyOf(element)}
            role="button"
            tabIndex={0}
            aria-label={titleOf(element)}
            aria-pressed={element === chosen?.element}
            onFocus={() => go({ object: keyOf(element) })}
            onKeyDown={press(element, place)}
          >
            {copiesOf(element, seats, Number(valueIn(outline.game, "teams") ?? 0)).map((carried, seat) => (
              <g
                key={carried}
                className={seat > 0 ? "plan-copy" : undefined}
                transform={transformOf(place, carried)}
                onPointerDown={grab(element, "move", carried)}
              >
                <Shape {...{ element, place, seat }} turn={place.angle + carried} />
              </g>
            ))}
          </g>
        ))}
      {chosen && (
        <g className="plan-grips" transform={transformOf(chosen.place)}>
          <path d={`M0 ${-chosen.place.height / 2}v${-3 * KNOB_MM}`} />
          <circle
            className="grip-turn"
            cy={-chosen.place.height / 2 - 3 * KNOB_MM}
            r={KNOB_MM}
            onPointerDown={grab(chosen.element, "turn", 0)}
          />
          {isResizable(chosen.element) && (
            <rect
              className="grip-size"
              x={chosen.place.width / 2 - KNOB_MM}
              y={chosen.place.height / 2 - KNOB_MM}
              width={2 * KNOB_MM}
              height={2 * KNOB_MM}
              rx="3"
              onPointerDown={grab(chosen.element, "size", 0)}
            />
          )}
        </g>
      )}
      <text className="plan-reading" y={height / 2 + RIM_MM + 16}>
        {chosen ? say("layout.reading", { ...chosen.place }) : say("layout.size", { width, height })}
      </text>
    </svg>
  );
}
