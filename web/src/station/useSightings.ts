// Keeps a camera reporting to the host, one frame after another, while the page can be seen.
import type { Detection } from "feltwork-tracker";
import { useEffect, useMemo, useRef, useState } from "react";
import { film } from "../ar/filming";
import { type Lenses, lensesWith, lensOf } from "../ar/lenses";
import { ArFailure, type Brief, type Tracked, type Trouble } from "../ar/sighting";
import { dropToken } from "../device/keys";
import { usePageHidden } from "../device/waking";
import { isVoidToken } from "../host/http";
import type { NamedCard } from "../reader/CardOutlines";
import { NO_DECK } from "../reader/decks";
import type { LessonOrder, LessonReport } from "../reader/orders";
import { delayOf, useWeights } from "../reader/useWeights";
import { say } from "../real/texts";
import { toast } from "../ui/toasts";
import { CardWatch } from "./CardWatch";
import { DeckKeeper } from "./DeckKeeper";
import { PictureSender } from "./PictureSender";
import { type Point, type Posting, type Reading, Reporter } from "./Reporter";

/** One frame's markers and cards, and what the host made of them if it answered. */
export interface Glimpse {
  detection: Detection;
  /** Of things with no marker, in an arena. */
  outlines?: number[][];
  cards?: NamedCard[];
  lesson?: LessonReport;
  reading?: Reading;
}

interface Watching {
  /** A camera's id, or nothing for the main rear one. */
  lens?: string;
  /** Things with no marker are reported too. */
  outlining?: boolean;
  /** While there is one, ordinary cards are learnt and not reported. */
  lesson?: LessonOrder;
}

const RETRY_MS = 1_000;

export function useSightings({ code, token, scanning }: Posting, watching: Watching = {}) {
  const { lens = "", outlining = false } = watching;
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
  const keeper = useMemo(() => new DeckKeeper({ code, token, scanning }), [code, token, scanning]);
  const wantsCards = glimpse?.reading?.wants_cards === true;
  const weights = useWeights(wantsCards);
  const latest = useRef({ weights, watching });
  latest.current = { weights, watching };

  useEffect(() => {
    if (resting || !video.current) return undefined;
    const stopping = new AbortController();
    const { signal } = stopping;
    const pictures = new PictureSender({ code, token });
    const watch = new CardWatch(keeper);
    let camera = "";

    function opened(stream: MediaStream) {
      camera = lensOf(stream) || "camera";
      void lensesWith(stream).then(setLenses);
    }

    function brief(timeMs: number): Brief {
      const afresh = cleared.current;
      cleared.current = false;
      const cards = watch.orders(timeMs, latest.current.weights.value, latest.current.watching.lesson);
      return { cards, foreground: outlining ? { afresh } : undefined };
    }

    async function report(tracked: Tracked) {
      const { frame, detection, outlines, cards, lesson } = tracked;
      if (!detection) return;
      watch.saw(tracked);
      try {
        const teaching = watch.teaching || undefined;
        const reading = await reporter.report(camera, { ...detection, outlines, cards, teaching });
        watch.heard(tracked, reading);
        setGlimpse({ detection, outlines, cards: watch.named, lesson, reading });
        if (reading.wants_picture && reading.calibration && !signal.aborted)
          pictures.offer(frame, reading.calibration.corners);
      } catch (error) {
        setGlimpse({ detection, lesson });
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
  }, [reporter, keeper, code, token, lens, outlining, resting]);

  return {
    video,
    glimpse: trouble ? undefined : glimpse,
    lenses,
    trouble,
    /** Why ordinary cards, which the host wants, are not being read yet. */
    delay: wantsCards ? delayOf(weights) : undefined,
    forgetDeck: () => keeper.replace(NO_DECK),
    retry: () => setTrouble(undefined),
    tableIsClear() {
      cleared.current = true;
    },
    calibrate: (corners: Point[] | null) => reporter.calibrate(corners),
  };
}
