import { Rotate3d, ScanLine, SwitchCamera } from "lucide-react";
import { useEffect, useRef, useState, useSyncExternalStore } from "react";
import { keptStore, useStore } from "../device/store";
import type { Chair } from "../scene/chair";
import type { TableScene } from "../scene/TableScene";
import { say } from "../scene/texts";
import { Button, IconButton } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Follower, type Tracking } from "./Follower";
import { film } from "./filming";
import { type Lens, lensOf, listLenses } from "./lenses";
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

function watchVisibility(changed: () => void): () => void {
  document.addEventListener("visibilitychange", changed);
  return () => document.removeEventListener("visibilitychange", changed);
}

/** Keeps the camera running while the page can be seen. */
function useCamera(props: CameraViewProps) {
  const { scene } = props;
  const video = useRef<HTMLVideoElement>(null);
  const picture = useRef<HTMLCanvasElement>(null);
  const follower = useRef<Follower>();
  const latest = useRef(props);
  latest.current = props;
  const [tracking, setTracking] = useState<Tracking>("starting");
  const [lenses, setLenses] = useState<{ all: Lens[]; open?: string }>({ all: [] });
  const lens = useStore(chosenLens);
  const hidden = useSyncExternalStore(watchVisibility, () => document.hidden);

  useEffect(() => {
    if (hidden || !video.current || !picture.current) return undefined;
    follower.current ??= new Follower(scene, picture.current);
    const following = follower.current;
    const stopping = new AbortController();
    const { signal } = stopping;
    film({
      lens,
      signal,
      video: video.current,
      opened: (stream) => void listLenses().then((all) => setLenses({ all, open: lensOf(stream) })),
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

function LensPicker({ all, open }: { all: Lens[]; open?: string }) {
  const [picking, setPicking] = useState(false);
  function pick({ deviceId }: Lens) {
    chosenLens.set(deviceId);
    setPicking(false);
  }
  return (
    <>
      <IconButton icon={SwitchCamera} label={say("ar.lenses")} onClick={() => setPicking(true)} />
      {picking && (
        <Dialog title={say("ar.lenses")} onClose={() => setPicking(false)}>
          {all.map((lens, index) => (
            <Button
              key={lens.deviceId}
              className="view-choice"
              aria-pressed={lens.deviceId === open}
              onClick={() => pick(lens)}
            >
              {lens.label || say("ar.lens", { number: index + 1 })}
            </Button>
          ))}
        </Dialog>
      )}
    </>
  );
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
        {lenses.all.length > 1 && <LensPicker {...lenses} />}
      </div>
    </>
  );
}
