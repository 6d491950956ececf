import { Check, RotateCcw, RotateCw, Ruler, Trash2 } from "lucide-react";
import { type KeyboardEvent, lazy, Suspense, useState } from "react";
import { scansDrawing } from "../../device/camera";
import { useTable } from "../../table/context";
import { IconButton } from "../../ui/controls";
import type { Model } from "../models";
import { usePinned } from "../Tags";
import { say } from "../texts";
import { MeasuresForm } from "./MeasuresForm";
import { nameOf } from "./names";
import { Palette } from "./Palette";
import { stepOnTable } from "./picking";
import { type BuildingProps, useBuilding } from "./useBuilding";
import { useGrip } from "./useGrip";
import "./building.css";

const DrawnWalls = lazy(() => import("./DrawnWalls"));

const STEP = { mm: 10, degrees: 15 };
const ARROWS: Record<string, [across: number, up: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const TURNS: Record<string, number> = { PageUp: 1, "[": 1, PageDown: -1, "]": -1 };

/** Laying out the table by hand: a surface that takes drags and taps, a button on each body for keys, and a tray. */
export function Builder(props: BuildingProps) {
  const { scene, layout } = props;
  const { words } = useTable();
  const building = useBuilding(props);
  const { movable, selected, select, turn, remove } = building;
  const grip = useGrip(scene, building);
  const handles = usePinned(scene, movable);
  const [measured, setMeasured] = useState<{ model: Model; marker?: number; isNew: boolean }>();
  const [walling, setWalling] = useState(scansDrawing.get);

  function press(event: KeyboardEvent) {
    const { key, shiftKey: finely } = event;
    const [arrow, way] = [ARROWS[key], TURNS[key]];
    if (arrow && scene.eye)
      building.nudge(stepOnTable(scene.eye, ...arrow).multiplyScalar(finely ? 1 : STEP.mm));
    else if (way) turn(way * (finely ? 1 : STEP.degrees));
    else if (key === "Delete" || key === "Backspace") remove();
    else if (key === "Escape") select(undefined);
    else return;
    event.preventDefault();
  }

  const choose = (model: Model) => (model.sized ? setMeasured({ model, isNew: true }) : building.add(model));

  return (
    <>
      <div className="building-surface" {...grip} />
      <ul ref={handles} className="arena-pinned" aria-label={say("movable")} aria-describedby="building-keys">
        {movable.map(({ id, model, label }) => (
          <li key={id}>
            <button
              type="button"
              className="building-handle"
              aria-label={[nameOf(model, words), label].filter(Boolean).join(" ")}
              aria-pressed={id === selected?.id}
              onFocus={() => select(id)}
              onClick={() => select(id)}
              onKeyDown={press}
            />
          </li>
        ))}
      </ul>
      <section className="building-tray" aria-label={say("build")}>
        <p id="building-keys" className="unseen">
          {say("building.keys")}
        </p>
        <Palette
          scene={scene}
          models={layout.models}
          hidden={selected !== undefined}
          choose={choose}
          drawWalls={() => setWalling(true)}
        />
        {selected && (
          <div className="building-chosen">
            <p className="clipped">
              <strong>{nameOf(selected.model, words)}</strong>{" "}
              <span className="soft">{say("building.hint")}</span>
            </p>
            <IconButton icon={Trash2} label={say("remove")} onClick={remove} />
            {selected.model.sized && (
              <IconButton
                icon={Ruler}
                label={say("measures")}
                onClick={() => setMeasured({ ...selected, isNew: false })}
              />
            )}
            <IconButton icon={RotateCcw} label={say("turn.left")} onClick={() => turn(STEP.degrees)} />
            <IconButton icon={RotateCw} label={say("turn.right")} onClick={() => turn(-STEP.degrees)} />
            <IconButton icon={Check} label={say("done")} onClick={() => select(undefined)} />
          </div>
        )}
      </section>
      <Suspense>{walling && <DrawnWalls layout={layout} close={() => setWalling(false)} />}</Suspense>
      {measured && (
        <MeasuresForm
          {...measured}
          title={nameOf(measured.model, words)}
          save={(measures) =>
            measured.isNew ? building.add(measured.model, measures) : building.measure(measures)
          }
          close={() => setMeasured(undefined)}
        />
      )}
    </>
  );
}
