import { X } from "lucide-react";
import { type CSSProperties, forwardRef } from "react";
import { placingsOf } from "../world/placings";
import type { View } from "../world/view";
import type { Ground } from "./middle";
import "./placings.css";

interface PlacingsProps {
  view: View;
  /** Where the squares are on a flat screen. The scene has none, and pins the marks itself. */
  grounds?: Map<number, Ground>;
}

/** Rings the square to which each real piece must go, crosses the one that it must leave, and joins the two. */
export const Placings = forwardRef<HTMLDivElement, PlacingsProps>(function Placings({ view, grounds }, ref) {
  const placings = placingsOf(view);
  if (placings.length === 0) return null;

  function placeOf(square: number): CSSProperties {
    const ground = grounds?.get(square);
    if (!ground) return {};
    const { x, y, width, height, angle, scale } = ground;
    return { left: x, top: y, width: width * scale, height: height * scale, rotate: `${-angle}deg` };
  }

  const mark = (end: "to" | "from", square?: number) =>
    square !== undefined && (
      <span className="placing-mark" data-end={end} data-square={square} style={placeOf(square)}>
        {end === "from" && <X />}
      </span>
    );

  return (
    <div ref={ref} className="placings" aria-hidden>
      {placings.map(({ id, square, from }) => {
        const [start, end] = [from, square].map((at) => grounds?.get(at ?? -1));
        return (
          <div key={id}>
            {from !== undefined && square !== undefined && (
              <svg className="placing-way" aria-hidden>
                <line x1={start?.x} y1={start?.y} x2={end?.x} y2={end?.y} />
              </svg>
            )}
            {mark("from", from)}
            {mark("to", square)}
          </div>
        );
      })}
    </div>
  );
});
