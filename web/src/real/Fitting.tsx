// Fitting a projector's picture to the table: by dragging its corners, by arrow keys, or by taps alone.
import { type KeyboardEvent, type PointerEvent, useRef } from "react";
import { useStore } from "../device/store";
import { Button, IconButton } from "../ui/controls";
import { ARROWS } from "./arrows";
import type { Corner } from "./homography";
import { fittedCorner, keystone, moveCorner, SQUARE } from "./keystone";
import { say } from "./texts";
import "./fitting.css";

const STEP = { key: 0.003, tap: 0.01 };

function Handle({ index, corner: [x, y] }: { index: number; corner: Corner }) {
  const last = useRef<Corner>([0, 0]);

  function grab({ currentTarget, pointerId, clientX, clientY }: PointerEvent) {
    currentTarget.setPointerCapture(pointerId);
    last.current = [clientX, clientY];
    fittedCorner.set(index);
  }

  function drag({ currentTarget, pointerId, clientX, clientY }: PointerEvent) {
    const table = currentTarget.parentElement;
    if (!table || !currentTarget.hasPointerCapture(pointerId)) return;
    const [fromX, fromY] = last.current;
    moveCorner(index, [(clientX - fromX) / table.clientWidth, (clientY - fromY) / table.clientHeight]);
    last.current = [clientX, clientY];
  }

  function nudge(event: KeyboardEvent) {
    const arrow = ARROWS.find(({ key }) => key === event.key);
    if (!arrow) return;
    event.preventDefault();
    moveCorner(index, [arrow.x * STEP.key, arrow.y * STEP.key]);
  }

  return (
    <button
      type="button"
      className="fitting-handle"
      style={{ left: `${100 * x}%`, top: `${100 * y}%`, rotate: `${90 * index}deg` }}
      aria-label={say("fit.corner", { number: index + 1 })}
      aria-pressed={useStore(fittedCorner) === index}
      onClick={() => fittedCorner.set(index)}
      onFocus={() => fittedCorner.set(index)}
      onPointerDown={grab}
      onPointerMove={drag}
      onKeyDown={nudge}
    />
  );
}

export function FittingHandles() {
  const quad = useStore(keystone);
  return SQUARE.map((home, index) => <Handle key={home.join()} index={index} corner={quad[index] ?? home} />);
}

export function FittingControls({ corner }: { corner: number }) {
  return (
    <section className="real-controls fitting">
      <h2>{say("fit.title")}</h2>
      <p>{say("fit.help")}</p>
      <div className="row">
        {ARROWS.map(({ icon, name, x, y }) => (
          <IconButton
            key={name}
            icon={icon}
            label={say(`fit.${name}`)}
            onClick={() => moveCorner(corner, [x * STEP.tap, y * STEP.tap])}
          />
        ))}
      </div>
      <Button onClick={() => keystone.set(SQUARE)}>{say("fit.reset")}</Button>
      <Button look="primary" onClick={() => fittedCorner.set(undefined)}>
        {say("done")}
      </Button>
    </section>
  );
}
