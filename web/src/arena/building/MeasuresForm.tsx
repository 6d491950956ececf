import { useState } from "react";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import type { Bulk, Model } from "../models";
import { say } from "../texts";
import type { Measures } from "./useBuilding";

const MM_PER_CM = 10;
const SIDE_CM = { min: 0.5, max: 60, step: 0.1 };
const MARKERS = { min: 400, max: 499 };

interface MeasuresFormProps {
  title: string;
  model: Model;
  marker?: number;
  save(measures: Measures): unknown;
  close(): void;
}

/** The size of a real box, ramp or cylinder, and the marker that is stuck on it. */
export function MeasuresForm({ title, model, marker, save, close }: MeasuresFormProps) {
  const inCm = (side: keyof Bulk) => String(model.bulk[side] / MM_PER_CM);
  const [typed, setTyped] = useState({
    width: inCm("width"),
    depth: inCm("depth"),
    height: inCm("height"),
    marker: marker?.toString() ?? "",
  });
  const round = model.name === "cylinder";

  async function submit() {
    const inMm = (side: keyof Bulk) => Math.round(MM_PER_CM * Number(typed[side]));
    const [width, height] = [inMm("width"), inMm("height")];
    await save({ width, depth: round ? width : inMm("depth"), height, marker: Number(typed.marker) });
    close();
  }

  const field = (name: keyof typeof typed, label: string, limits: object) => (
    <label className="field grow">
      <span className="field-name">{label}</span>
      <input
        className="input"
        type="number"
        inputMode="decimal"
        required={name !== "marker"}
        value={typed[name]}
        onChange={({ target }) => setTyped({ ...typed, [name]: target.value })}
        {...limits}
      />
    </label>
  );

  return (
    <Dialog title={title} onClose={close}>
      <Form submit={submit}>
        <p className="soft">{say("measures.help")}</p>
        <div className="row">
          {field("width", say(round ? "measures.diameter" : "measures.width"), SIDE_CM)}
          {!round && field("depth", say("measures.depth"), SIDE_CM)}
          {field("height", say("measures.height"), SIDE_CM)}
        </div>
        {field("marker", say("measures.marker"), MARKERS)}
        <p className="soft">{say("measures.marker.help", MARKERS)}</p>
        <Button type="submit" look="primary">
          {say("done")}
        </Button>
      </Form>
    </Dialog>
  );
}
