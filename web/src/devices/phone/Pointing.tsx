import { Crosshair } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { film } from "../../ar/filming";
import { ArFailure, type Tracked, type Trouble } from "../../ar/sighting";
import { playSound } from "../../device/sounds";
import { usePageHidden } from "../../device/waking";
import { Breakdown } from "../../station/Verdict";
import { useTable } from "../../table/context";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { useChange } from "../../ui/useChange";
import { promptOf } from "../../world/people";
import { numberOf } from "../../world/tree";
import { pause } from "../readings";
import { phoneOf } from "../roster";
import { say } from "../texts";
import { useSenders } from "../useSenders";
import { Aim } from "./Aim";
import "../../station/station.css";
import "./phone.css";

/** By now a marker that means anything has made its move, or been picked up. */
const HEEDED_WITHIN_MS = 1_000;

function useAim(point: (marker?: number) => void) {
  const video = useRef<HTMLVideoElement>(null);
  const [aim] = useState(() => new Aim());
  const [found, setFound] = useState(false);
  const [trouble, setTrouble] = useState<Trouble>();
  const resting = usePageHidden() || trouble !== undefined;
  const latest = useRef(point);
  latest.current = point;

  useEffect(() => {
    if (resting || !video.current) return undefined;
    const stopping = new AbortController();
    const { signal } = stopping;
    function tracked({ detection }: Tracked) {
      if (detection) latest.current(aim.see(detection, performance.now()));
      setFound(aim.marker !== undefined);
    }
    film({
      lens: "",
      seeks: "markers",
      video: video.current,
      signal,
      opened: () => undefined,
      tracked,
    }).catch((error: unknown) => signal.aborted || setTrouble(ArFailure.troubleIn(error)));
    return () => stopping.abort();
  }, [aim, resting]);

  return { video, found, trouble, retry: () => setTrouble(undefined), choose: () => point(aim.take()) };
}

/** The camera with a crosshair. A marker that is held under it, or tapped for, is pointed at. */
export default function Pointing({ close }: { close(): void }) {
  const { view, words } = useTable();
  const { seat, tell } = useSenders();
  const [missed, setMissed] = useState(false);
  const { video, found, trouble, retry, choose } = useAim((marker) => {
    if (marker === undefined) return;
    playSound("tick");
    setMissed(false);
    void tell(seat, { marker })
      .then(() => pause(HEEDED_WITHIN_MS))
      .then(() => setMissed(true));
  });
  const pointed = numberOf(phoneOf(view)?.readings, "pointed");
  useChange(found, () => setMissed(false));
  useChange(promptOf(view)?.serial, close);

  return (
    <Dialog title={say("point.title")} onClose={close}>
      <div className="viewfinder" data-found={found} hidden={trouble !== undefined} onPointerUp={choose}>
        <video ref={video} muted playsInline aria-hidden tabIndex={-1} />
        <Crosshair aria-hidden strokeWidth={1} />
      </div>
      {trouble ? (
        <Breakdown {...{ trouble, retry }} />
      ) : (
        <>
          <p className="centred" role="status">
            {pointed === undefined
              ? say(missed && found ? "point.missed" : "point.how")
              : say("point.picked", { thing: words.thing(pointed) })}
          </p>
          <Button look="primary" disabled={!found} onClick={choose}>
            {say("point.choose")}
          </Button>
        </>
      )}
    </Dialog>
  );
}
