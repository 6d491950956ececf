// Keeps a camera reporting to the host, one frame after another, while the page can be seen.
import type { Detection } from "feltwork-tracker";
import { useEffect, useMemo, useRef, useState } from "react";
import { film } from "../ar/filming";
import { type Lenses, lensesWith, lensOf } from "../ar/lenses";
import { ArFailure, type Brief, type Tracked, type Trouble } from "../ar/sighting";
import { dropToken } from "../device/keys";
import { usePageHidden } from "../device/waking";
import { isVoidToken } from "../host/http";
import { say } from "../real/texts";
import { toast } from "../ui/toasts";
import { PictureSender } from "./PictureSender";
import { type Point, type Posting, type Reading, Reporter } from "./Reporter";

/** One frame's markers, and what the host made of them if it answered. */
export interface Glimpse {
  detection: Detection;
  /** Of things with no marker, in an arena. */
  outlines?: number[][];
  reading?: Reading;
}

const RETRY_MS = 1_000;

/** `lens` is a camera's id, or nothing for the main rear one. With `outlining`, things with no marker are reported too. */
export function useSightings({ code, token, scanning }: Posting, lens = "", outlining = false) {
  const cleared = useRef(false);
  const video = useRef<HTMLVideoElement>(null);
  const [glimpse, setGlimpse] = useState<Glimpse>();
  const [trouble, setTrouble] = useState<Trouble>();
  const [lenses, setLenses] = useState<Lenses>({ all: [] });
  const resting = usePageHidden() || trouble !== undefined;
  const reporter = useMemo(
    () => new Reporter({ code, token, scanning }, () => toast(say("corners.refused"))),
    [code, token, scanning],
  );

  useEffect(() => {
    if (resting || !video.current) return undefined;
    const stopping = new AbortController();
    const { signal } = stopping;
    const pictures = new PictureSender({ code, token });
    let camera = "";

    function opened(stream: MediaStream) {
      camera = lensOf(stream) || "camera";
      void lensesWith(stream).then(setLenses);
    }

    function brief(): Brief {
      const afresh = cleared.current;
      cleared.current = false;
      return outlining ? { foreground: { afresh } } : {};
    }

    async function report({ frame, detection, outlines }: Tracked) {
      if (!detection) return;
      try {
        const reading = await reporter.report(camera, { ...detection, outlines });
        setGlimpse({ detection, outlines, reading });
        if (reading.wants_picture && reading.calibration && !signal.aborted)
          pictures.offer(frame, reading.calibration.corners);
      } catch (error) {
        setGlimpse({ detection });
        if (isVoidToken(error)) dropToken(code, token);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }

    film({
      lens,
      signal,
      opened,
      seeks: "markers",
      video: video.current,
      brief,
      tracked: report,
    }).catch((error: unknown) => {
      if (!signal.aborted) setTrouble(ArFailure.troubleIn(error));
    });
    return () => {
      stopping.abort();
      pictures.stop();
    };
  }, [reporter, code, token, lens, outlining, resting]);

  return {
    video,
    glimpse: trouble ? undefined : glimpse,
    lenses,
    trouble,
    retry: () => setTrouble(undefined),
    tableIsClear() {
      cleared.current = true;
    },
    calibrate: (corners: Point[] | null) => reporter.calibrate(corners),
  };
}
