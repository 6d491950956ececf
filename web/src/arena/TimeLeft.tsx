// What is left of a wait: counted down in large figures if it is short, and otherwise on a clock.
import { Timer } from "lucide-react";
import { useEffect, useState } from "react";
import { playSound } from "../device/sounds";
import { useTexts } from "../texts/loading";
import type { Motion } from "./motion/Motion";
import { TICK_MS } from "./motion/Playback";

export const SHORT_MS = 5_000;
const URGENT_S = 10;

interface TimeLeftProps {
  /** On the arena's clock. */
  clock: number;
  ends: number;
  motion?: Motion;
  /** There is a figure for each eye. */
  stereo: boolean;
}

/** Give it `ends` as its key. */
export function TimeLeft({ clock, ends, motion, stereo }: TimeLeftProps) {
  const { say } = useTexts();
  const [short] = useState(ends - clock < SHORT_MS);
  const secondsLeft = () => {
    const nowMs = Math.max(clock, (motion?.playback.latestTick ?? 0) * TICK_MS);
    // The host's clock is in whole milliseconds, and a tick is not.
    return Math.max(0, Math.ceil((ends - nowMs - TICK_MS) / 1000));
  };
  const [seconds, setSeconds] = useState(secondsLeft);
  useEffect(() => motion?.watch(() => setSeconds(secondsLeft())));
  useEffect(() => void (short && motion && seconds > 0 && playSound("tick")), [short, motion, seconds]);

  const label = say("timer.left", { count: seconds });
  const figure = short ? (
    <span key={seconds} className="arena-count" role="timer" aria-label={label}>
      {seconds || ""}
    </span>
  ) : (
    <span className="countdown" role="timer" data-urgent={seconds <= URGENT_S} aria-label={label}>
      <Timer aria-hidden />
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
  return (
    <div className="arena-time">
      <div>{figure}</div>
      {stereo && <div aria-hidden>{figure}</div>}
    </div>
  );
}
