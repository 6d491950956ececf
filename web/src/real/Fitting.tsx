// Fitting a projector's picture to the table: by dragging its corners, by arrow keys, or by taps alone.
import { useStore } from "../device/store";
import { CornerHandle } from "../ui/CornerHandle";
import { Button, IconButton } from "../ui/controls";
import { ARROWS } from "./arrows";
import type { Corner } from "./homography";
import { fittedCorner, keystone, moveCorner, SQUARE } from "./keystone";
import { say } from "./texts";
import "./fitting.css";

const TAP_STEP = 0.01;

function Handle({ index, corner }: { index: number; corner: Corner }) {
  return (
    <CornerHandle
      className="fitting-handle"
      corner={corner}
      style={{ rotate: `${90 * index}deg` }}
      aria-label={say("fit.corner", { number: index + 1 })}
      aria-pressed={useStore(fittedCorner) === index}
      taken={() => fittedCorner.set(index)}
      move={(by) => moveCorner(index, by)}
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
            onClick={() => moveCorner(corner, [x * TAP_STEP, y * TAP_STEP])}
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
