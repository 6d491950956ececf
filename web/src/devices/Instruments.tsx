import { Crosshair } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { pointsByCamera } from "../device/companion";
import { useStore } from "../device/store";
import { useTable } from "../table/context";
import { Button } from "../ui/controls";
import { measureOf } from "../world/devices";
import { textOf } from "../world/tree";
import type { Action } from "../world/view";
import { Cup } from "./phone/Cup";
import { MotionOffer, Silence } from "./phone/MotionOffer";
import { motionState } from "./phone/motion";
import { allows, canPointAtMarkers, devicesAtHand } from "./roster";
import { say } from "./texts";
import { hasWand } from "./wand/performing";
import { ForceMeter, Spellbook } from "./wand/Spellbook";
import "./devices.css";

const Pointing = lazy(() => import("./phone/Pointing"));

function PointButton() {
  const [aiming, setAiming] = useState(false);
  return (
    <>
      <Button look="quiet" icon={Crosshair} onClick={() => setAiming(true)}>
        {say("point.title")}
      </Button>
      <Suspense>{aiming && <Pointing close={() => setAiming(false)} />}</Suspense>
    </>
  );
}

/** Over a seat's buttons: the other ways in which it can make these moves. */
export default function Instruments({ actions }: { actions: Action[] }) {
  const { view, link } = useTable();
  const feels = useStore(motionState) === "on";
  const points = useStore(pointsByCamera) && canPointAtMarkers(view) && isSecureContext;
  const rolls = allows(view, "dicebox") && actions.some(({ dice }) => dice);
  const measures = allows(view, "wand") ? actions.flatMap((action) => measureOf(action) ?? []) : [];
  const phases = devicesAtHand(view).flatMap(({ readings }) => textOf(readings, "phase") ?? []);
  const phase = phases.find((each) => each !== "resting");
  const spells = actions.filter((action) => measureOf(action)?.by === "gestures");
  const waves = measures.length > 0 && hasWand(view, feels);
  if (!link) return null;

  return (
    <div className="instruments">
      {rolls && (feels || phase) && <Cup phase={phase} />}
      {waves && spells.length > 0 && <Spellbook actions={spells} />}
      {waves && spells.length === 0 && <ForceMeter />}
      {(rolls || measures.length > 0) && (
        <>
          <MotionOffer part={rolls ? "dicebox" : "wand"} declinable />
          <Silence />
        </>
      )}
      {points && actions.some(({ piece }) => piece !== undefined) && <PointButton />}
    </div>
  );
}
