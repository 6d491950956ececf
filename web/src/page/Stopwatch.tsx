import { Timer } from "lucide-react";
import { useEffect, useState } from "react";
import type { Motion } from "../arena/motion/Motion";
import { TICK_MS } from "../arena/motion/Playback";
import { useSettings } from "../device/settings";

/** It goes by the host's frames, which come four times a second even when nothing moves. */
export function Stopwatch({ motion, since }: { motion: Motion; since: number }) {
  const { language } = useSettings();
  const [tenths, setTenths] = useState(0);
  useEffect(
    () =>
      motion.watch(() =>
        setTenths(Math.max(0, Math.floor(((motion.playback.latestTick ?? 0) * TICK_MS - since) / 100))),
      ),
    [motion, since],
  );
  return (
    <span className="page-clock" role="timer">
      <Timer aria-hidden />
      {(tenths / 10).toLocaleString(language, { minimumFractionDigits: 1 })}
    </span>
  );
}
