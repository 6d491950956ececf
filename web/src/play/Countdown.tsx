import { Timer } from "lucide-react";
import { useEffect, useReducer } from "react";
import { useTable } from "../table/context";

const URGENT_S = 5;

/** The seconds left before a moment on the host's clock. It redraws once a second, and stops at nought. */
export function Countdown({ deadline }: { deadline: number }) {
  const { now, words } = useTable();
  const [, tick] = useReducer((count: number) => count + 1, 0);
  const leftMs = Math.max(deadline - now(), 0);
  const seconds = Math.ceil(leftMs / 1000);

  useEffect(() => {
    if (leftMs === 0) return undefined;
    const timer = setTimeout(tick, (leftMs % 1000) + 1);
    return () => clearTimeout(timer);
  });

  return (
    <span
      className="countdown"
      role="timer"
      data-urgent={seconds <= URGENT_S}
      aria-label={words.client.say("timer.left", { count: seconds })}
    >
      <Timer aria-hidden />
      {seconds}
    </span>
  );
}
