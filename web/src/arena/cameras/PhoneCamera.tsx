import { ScanLine } from "lucide-react";
import type { Tracking } from "../../ar/Follower";
import { chosenLens, LensPicker } from "../../ar/LensPicker";
import type { Trouble } from "../../ar/sighting";
import { viewMode } from "../../device/settings";
import { useStore } from "../../device/store";
import { useMatPicture } from "../../mats/useMatPicture";
import { say } from "../../scene/texts";
import { useTable } from "../../table/context";
import { toast } from "../../ui/toasts";
import { matOf } from "../../world/mat";
import { seatsOf } from "../../world/people";
import type { ArenaScene } from "../ArenaScene";
import { usePhoneCamera } from "./usePhoneCamera";
import "../../ar/ar.css";

function giveUp(trouble: Trouble): void {
  toast(say(`ar.${trouble}`));
  viewMode.set("flat");
}

/** The phone's own picture under the arena, with a hint while the mat is not in it. */
export default function PhoneCamera({ scene, stereo }: { scene: ArenaScene; stereo: boolean }) {
  const { view, voice } = useTable();
  const remote = seatsOf(view)[view.seat ?? -1]?.remote;
  const { value: mat, error: unfetched } = useMatPicture();
  const { video, pictures, tracking, flaw, lenses } = usePhoneCamera({
    scene,
    lens: useStore(chosenLens),
    mat,
    witness: remote ? undefined : voice?.address,
    fail: giveUp,
  });
  const { design } = matOf(view);
  const sought = design === "own" || design === "screen" ? design : "mat";
  const fault = unfetched ? "unfetched" : flaw;

  function hint(state: Exclude<Tracking, "found">): string {
    if (fault) return say(`ar.mat.${fault}`);
    return say(state === "searching" ? `ar.seek.${sought}` : `ar.${state}`);
  }

  return (
    <>
      <video ref={video} className="ar-source" muted playsInline aria-hidden tabIndex={-1} />
      <div ref={pictures} className="arena-picture">
        <canvas className="ar-picture" data-tracking={tracking} />
        {stereo && <canvas className="ar-picture" />}
      </div>
      <div className="arena-hint" role="status">
        {tracking !== "found" && (
          <>
            <span className="ar-hint">
              <ScanLine aria-hidden /> {hint(tracking)}
            </span>
            <LensPicker {...lenses} onPick={chosenLens.set} />
          </>
        )}
      </div>
    </>
  );
}
