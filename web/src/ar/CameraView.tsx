import { Rotate3d, ScanLine } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { keptStore, useStore } from "../device/store";
import { usePageHidden } from "../device/waking";
import type { Chair } from "../scene/chair";
import type { TableScene } from "../scene/TableScene";
import { say } from "../scene/texts";
import { IconButton } from "../ui/controls";
import { Follower, type Tracking } from "./Follower";
import { film } from "./filming";
import { LensPicker } from "./LensPicker";
import { type Lenses, lensesWith } from "./lenses";
import { ArFailure } from "./sighting";
import "./ar.css";

interface CameraViewProps {
  scene: TableScene;
  chair: Chair;
  /** Leaves AR, and tells the player why. */
  giveUp(reason: string): void;
}

/** Empty until the player picks one. */
const chosenLens = keptStore("camera", "");

/** Keeps the camera running while the page can be seen. */
function useCamera(props: CameraViewProps) {
  const { scene } = props;
  const video = useRef<HTMLVideoElement>(null);
  const picture = useRef<HTMLCanvasElement>(null);
  const follower = useRef<Follower>();
  const latest = useRef(props);
  latest.current = props;
  const [tracking, setTracking] = useState<Tracking>("starting");
  const [lenses, setLenses] = useState<Lenses>({ all: [] });
  const lens = useStore(chosenLens);
  const hidden = usePageHidden();

  useEffect(() => {
    if (hidden || !video.current || !picture.current) return undefined;
    follower.current ??= new Follower(scene, picture.current);
    const following = follower.current;
    const stopping = new AbortController();
    const { signal } = stopping;
    film({
      lens,
      seeks: "mat",
      signal,
      video: video.current,
      opened: (stream) => void lensesWith(stream).then(setLenses),
      tracked: (tracked) => setTracking(following.show(tracked, latest.current.chair)),
    }).catch((error: unknown) => {
      if (signal.aborted) return;
      latest.current.giveUp(say(`ar.${error instanceof ArFailure ? error.trouble : "no_tracker"}`));
    });
    return () => stopping.abort();
  }, [scene, lens, hidden]);
  useEffect(() => () => scene.returnToChair(), [scene]);

  return { video, picture, tracking, lenses, turnToPlayer: () => follower.current?.turnToPlayer() };
}

/** The camera's picture under the scene, with a hint and the camera's buttons over it. */
export default function CameraView(props: CameraViewProps) {
  const { video, picture, tracking, lenses, turnToPlayer } = useCamera(props);
  const { x: left, y: top, width } = props.chair.area;
  return (
    <>
      <video ref={video} className="ar-source" muted playsInline aria-hidden tabIndex={-1} />
      <canvas ref={picture} className="ar-picture" data-tracking={tracking} />
      <div className="ar-tools" style={{ left, top, width }}>
        <p role="status">
          {tracking !== "found" && (
            <span className="ar-hint">
              <ScanLine aria-hidden /> {say(`ar.${tracking}`)}
            </span>
          )}
        </p>
        {tracking === "found" && <IconButton icon={Rotate3d} label={say("ar.turn")} onClick={turnToPlayer} />}
        <LensPicker {...lenses} onPick={chosenLens.set} />
      </div>
    </>
  );
}
