// Keeps a phone's camera running under the arena while the page can be seen, and reports the props in it.
import { Gyroscope } from "feltwork-tracker";
import { useEffect, useRef, useState } from "react";
import type { Tracking } from "../../ar/Follower";
import { film } from "../../ar/filming";
import { type Lenses, lensesWith, OpenLens } from "../../ar/lenses";
import { Pace } from "../../ar/Pace";
import {
  ArFailure,
  type Brief,
  type Flaw,
  type MatPicture,
  type Tracked,
  type Trouble,
} from "../../ar/sighting";
import { usePageHidden } from "../../device/waking";
import type { Address } from "../../host/channel";
import type { ArenaScene } from "../ArenaScene";
import { PropReporter } from "./PropReporter";
import { TrueFollower } from "./TrueFollower";

interface PhoneCameraOptions {
  scene: ArenaScene;
  /** A camera's id, or nothing for the main one. */
  lens: string;
  /** None for the markers. */
  mat?: MatPicture;
  /** Whom to report as. None for a phone that is not at the table. */
  witness?: Address;
  fail(trouble: Trouble): void;
}

export function usePhoneCamera(options: PhoneCameraOptions) {
  const { scene, lens } = options;
  const video = useRef<HTMLVideoElement>(null);
  const pictures = useRef<HTMLDivElement>(null);
  const latest = useRef(options);
  latest.current = options;
  const [tracking, setTracking] = useState<Tracking>("starting");
  const [flaw, setFlaw] = useState<Flaw>();
  const [lenses, setLenses] = useState<Lenses>({ all: [] });
  const resting = usePageHidden();

  useEffect(() => {
    if (resting || !video.current || !pictures.current) return undefined;
    const follower = new TrueFollower(scene, pictures.current);
    const [stopping, gyroscope, pace, reporter] = [
      new AbortController(),
      new Gyroscope(),
      new Pace(),
      new PropReporter(),
    ];
    const { signal } = stopping;
    let camera: OpenLens | undefined;
    let learnt: MatPicture | undefined;

    function opened(stream: MediaStream) {
      camera = new OpenLens(stream);
      void lensesWith(stream).then(setLenses);
    }

    function brief(timeMs: number): Brief {
      const { mat, witness } = latest.current;
      const learn = mat === learnt ? undefined : { picture: mat };
      learnt = mat;
      return {
        learn,
        turn: gyroscope.turnUntil(timeMs, camera?.facing),
        markers: Boolean(witness) && reporter.wanted,
      };
    }

    function tracked(answer: Tracked) {
      const { sighting, tookMs } = answer;
      const { witness } = latest.current;
      if (witness) reporter.report(witness, answer);
      setTracking(follower.show(answer));
      setFlaw(answer.flaw);
      // A prop may be moving before a phone that is not.
      pace.note({ tookMs, seen: sighting !== undefined, still: follower.still && !reporter.seesProps });
      camera?.limitTo(pace.side);
    }

    const takes = (timeMs: number) => pace.takes(timeMs);
    film({ lens, seeks: "mat", signal, video: video.current, opened, takes, brief, tracked }).catch(
      (error: unknown) => signal.aborted || latest.current.fail(ArFailure.troubleIn(error)),
    );
    return () => {
      stopping.abort();
      gyroscope.stop();
      scene.loseSight();
    };
  }, [scene, lens, resting]);

  return { video, pictures, tracking, flaw, lenses };
}
