// Keeps the camera running under the scene, unless the page is hidden or the view is frozen.
import { Gyroscope } from "feltwork-tracker";
import { useEffect, useRef, useState } from "react";
import { usePageHidden } from "../device/waking";
import type { Chair } from "../scene/chair";
import type { TableScene } from "../scene/TableScene";
import type { Action } from "../world/view";
import { type MatButton, newlyCovered } from "./buttons";
import { Follower, type Tracking } from "./Follower";
import { film } from "./filming";
import { type Lenses, lensesWith, OpenLens } from "./lenses";
import { Pace } from "./Pace";
import { ArFailure, type Brief, type Flaw, type MatPicture, type Tracked, type Trouble } from "./sighting";

export interface CameraOptions {
  scene: TableScene;
  chair: Chair;
  /** A camera's id, or nothing for the main one. */
  lens: string;
  frozen: boolean;
  /** None for the markers. */
  mat?: MatPicture;
  buttons: MatButton[];
  act(action: Action): void;
  fail(trouble: Trouble): void;
}

export function useCamera(options: CameraOptions) {
  const { scene, chair, lens, frozen } = options;
  const video = useRef<HTMLVideoElement>(null);
  const picture = useRef<HTMLCanvasElement>(null);
  const follower = useRef<Follower>();
  const latest = useRef(options);
  latest.current = options;
  const [pace] = useState(() => new Pace());
  const [tracking, setTracking] = useState<Tracking>("starting");
  const [flaw, setFlaw] = useState<Flaw>();
  const [lenses, setLenses] = useState<Lenses>({ all: [] });
  /** The verbs of the buttons that the tracker watches, with spaces between them. */
  const [watched, setWatched] = useState("");
  const [hasGyroscope, setHasGyroscope] = useState(false);
  const resting = usePageHidden() || frozen;

  useEffect(() => {
    if (resting || !video.current || !picture.current) return undefined;
    follower.current ??= new Follower(scene, picture.current, latest.current.chair);
    const following = follower.current;
    const stopping = new AbortController();
    const { signal } = stopping;
    const gyroscope = new Gyroscope();
    let camera: OpenLens | undefined;
    let learnt: MatPicture | undefined;
    let covered = new Map<string, boolean>();

    function opened(stream: MediaStream) {
      camera = new OpenLens(stream);
      void lensesWith(stream).then(setLenses);
    }

    function brief(timeMs: number): Brief {
      const { mat, buttons } = latest.current;
      const learn = mat === learnt ? undefined : { picture: mat };
      learnt = mat;
      following.standOn(mat);
      // The inside of a live screen shows the game, so a finger cannot be told there.
      const regions = (mat?.ignored ? [] : buttons).flatMap((button) => {
        const region = following.regionOf(button);
        return region ? { verb: button.verb, region } : [];
      });
      return { learn, buttons: regions, turn: gyroscope.turnUntil(timeMs, camera?.facing) };
    }

    function press(now: Map<string, boolean>) {
      const { buttons, act } = latest.current;
      const pressed = newlyCovered(covered, now);
      const action = buttons.find(({ verb, action }) => action && pressed.includes(verb))?.action;
      covered = now;
      setWatched([...now.keys()].join(" "));
      if (action) act(action);
    }

    function tracked(answer: Tracked) {
      const { sighting, tookMs } = answer;
      setTracking(following.show(answer));
      setFlaw(answer.flaw);
      setHasGyroscope(gyroscope.heard);
      pace.note({ tookMs, seen: sighting !== undefined, still: following.still });
      camera?.limitTo(pace.side);
      if (sighting) press(sighting.covered);
    }

    const takes = (timeMs: number) => pace.takes(timeMs);
    film({ lens, seeks: "mat", signal, video: video.current, opened, takes, brief, tracked }).catch(
      (error: unknown) => signal.aborted || latest.current.fail(ArFailure.troubleIn(error)),
    );
    return () => {
      stopping.abort();
      gyroscope.stop();
    };
  }, [scene, pace, lens, resting]);
  useEffect(() => follower.current?.sit(chair), [chair]);
  useEffect(() => () => scene.returnToChair(), [scene]);

  return {
    video,
    picture,
    tracking,
    flaw,
    lenses,
    hasGyroscope,
    watched: tracking === "found" && !resting ? watched.split(" ") : [],
    turnToPlayer: () => follower.current?.turnToPlayer(),
  };
}
