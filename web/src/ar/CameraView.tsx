import { Gyroscope } from "feltwork-tracker";
import { Compass, Pointer, Rotate3d, ScanLine, Snowflake, TriangleAlert } from "lucide-react";
import { useEffect, useState } from "react";
import { useStore } from "../device/store";
import { useMatPicture } from "../mats/useMatPicture";
import { captionOf } from "../play/captions";
import type { Chair } from "../scene/chair";
import type { TableScene } from "../scene/TableScene";
import { say } from "../scene/texts";
import { useTable } from "../table/context";
import { IconButton } from "../ui/controls";
import { matOf } from "../world/mat";
import { ownButtons } from "./buttons";
import { chosenLens, LensPicker } from "./LensPicker";
import { useCamera } from "./useCamera";
import "./ar.css";

interface CameraViewProps {
  scene: TableScene;
  chair: Chair;
  /** Leaves AR, and tells the player why. */
  giveUp(reason: string): void;
}

/** For a browser that lends the gyroscope only after a tap. It asks once. */
function GyroscopeButton() {
  const [asked, setAsked] = useState(!Gyroscope.mustAsk);
  function ask() {
    setAsked(true);
    void Gyroscope.ask();
  }
  return asked ? null : <IconButton icon={Compass} label={say("ar.gyroscope")} onClick={ask} />;
}

/** The camera's picture under the scene, with a hint and the camera's buttons over it. */
export default function CameraView({ scene, chair, giveUp }: CameraViewProps) {
  const { view, words, act } = useTable();
  const [frozen, setFrozen] = useState(false);
  const { value: mat, error: unfetched } = useMatPicture();
  const buttons = ownButtons(view);
  const { video, picture, tracking, flaw, lenses, hasGyroscope, watched, turnToPlayer } = useCamera({
    ...{ scene, chair, frozen, mat, buttons, act },
    lens: useStore(chosenLens),
    fail: (trouble) => giveUp(say(`ar.${trouble}`)),
  });
  const pads = buttons.flatMap(({ action, verb, ...footprint }) =>
    action && watched.includes(verb) ? { ...footprint, caption: captionOf(words, action) } : [],
  );
  useEffect(() => scene.showPads(pads));
  useEffect(() => () => scene.showPads([]), [scene]);

  function hint() {
    if (frozen) return { Icon: Snowflake, text: say("ar.frozen") };
    const fault = unfetched ? "unfetched" : flaw;
    if (fault && tracking !== "found") return { Icon: TriangleAlert, text: say(`ar.mat.${fault}`) };
    const { design } = matOf(view);
    const sought = design === "own" || design === "screen" ? design : "mat";
    if (tracking === "searching") return { Icon: ScanLine, text: say(`ar.seek.${sought}`) };
    if (tracking !== "found") return { Icon: ScanLine, text: say(`ar.${tracking}`) };
    return pads[0] && { Icon: Pointer, text: say("ar.button", { action: pads[0].caption }) };
  }

  const { x: left, y: top, width } = chair.area;
  const shown = hint();
  const live = tracking === "found" && !frozen;
  return (
    <>
      <video ref={video} className="ar-source" muted playsInline aria-hidden tabIndex={-1} />
      <canvas ref={picture} className="ar-picture" data-tracking={tracking} />
      <div className="ar-tools" style={{ left, top, width }}>
        <p role="status">
          {shown && (
            <span className="ar-hint" data-passing={frozen}>
              <shown.Icon aria-hidden /> {shown.text}
            </span>
          )}
        </p>
        {live && mat && !hasGyroscope && <GyroscopeButton />}
        {live && <IconButton icon={Rotate3d} label={say("ar.turn")} onClick={turnToPlayer} />}
        {!frozen && <LensPicker {...lenses} onPick={chosenLens.set} />}
        {tracking !== "starting" && (
          <IconButton
            icon={Snowflake}
            label={say("ar.freeze")}
            aria-pressed={frozen}
            onClick={() => setFrozen(!frozen)}
          />
        )}
      </div>
    </>
  );
}
