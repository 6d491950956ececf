// Leans a view by the best that this device has: the viewer's head, else its tilt, else its pointer.
import { useEffect, useRef, useState } from "react";
import { Vector3 } from "three";
import { film } from "../ar/filming";
import { ArFailure, type Tracked } from "../ar/sighting";
import { type Leaning, leaning } from "../device/settings";
import { usePageHidden } from "../device/waking";
import { toast } from "../ui/toasts";
import { followArrows, followPointer, followTilt } from "./inputs";
import type { Leaner } from "./Leaner";
import type { Lean } from "./projection";
import { say } from "./texts";

export type Guide = "off" | "starting" | "searching" | "head" | "tilt" | "pointer";

export interface LeaningOptions {
  leaner: Leaner;
  /** Unset where the pointer or the arrow keys have another job. */
  pointer: boolean;
  arrows: boolean;
}

/** So that a lean from a chair is enough. Coming closer needs no help. */
const HEAD_GAIN = new Vector3(1.6, 1.6, 1);

function untilStopped(follow: (signal: AbortSignal) => void): () => void {
  const stopping = new AbortController();
  follow(stopping.signal);
  return () => stopping.abort();
}

export function useLeaning(by: Leaning, { leaner, pointer, arrows }: LeaningOptions) {
  const video = useRef<HTMLVideoElement>(null);
  const recentring = useRef(false);
  const [camera, setCamera] = useState<Guide>("starting");
  const [tilts, setTilts] = useState(false);
  const [restings, setRestings] = useState(0);
  const hidden = usePageHidden();
  const byHand: Guide = tilts ? "tilt" : "pointer";
  const guide: Guide = { off: "off" as const, head: camera, hand: byHand }[by];

  useEffect(() => {
    const element = video.current;
    if (by !== "head" || hidden || !element) return undefined;
    function brief() {
      const recentre = recentring.current;
      recentring.current = false;
      return { recentre };
    }
    function tracked({ viewer }: Tracked) {
      setCamera(viewer?.head ? "head" : "searching");
      leaner.sense(new Vector3(...(viewer?.lean ?? [])).multiply(HEAD_GAIN));
    }
    function fail(error: unknown) {
      toast(say(`lean.${ArFailure.troubleIn(error)}`));
      leaning.set("hand");
    }
    setCamera("starting");
    return untilStopped((signal) => {
      const shoot = { lens: "", video: element, signal, opened: () => undefined, brief, tracked };
      film({ ...shoot, seeks: "head" }).catch((error: unknown) => signal.aborted || fail(error));
      signal.addEventListener("abort", () => leaner.release());
    });
  }, [by, hidden, leaner]);

  // Each new resting place listens afresh.
  useEffect(() => {
    if (by !== "hand") return undefined;
    function tilted(lean: Lean) {
      setTilts(true);
      leaner.sense(lean);
    }
    return untilStopped((signal) => {
      followTilt(tilted, signal);
      signal.addEventListener("abort", () => leaner.release());
    });
  }, [by, leaner, restings]);

  const points = pointer && guide === "pointer";
  useEffect(() => untilStopped((signal) => points && followPointer(leaner, signal)), [points, leaner]);
  const keys = arrows && by !== "off";
  useEffect(() => untilStopped((signal) => keys && followArrows(leaner, signal)), [keys, leaner]);

  function recentre() {
    recentring.current = true;
    setRestings(restings + 1);
    leaner.ask(new Vector3());
  }

  return { video, guide, recentre };
}
