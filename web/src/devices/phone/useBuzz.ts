// Lets the hand feel the dice: they tumble while the phone is shaken, and land when it is turned over.
import { useEffect } from "react";
import { useTable } from "../../table/context";
import { phoneOf } from "../roster";

/** Short, so that the motor does not drown the accelerometer. */
const TUMBLE = { buzzMs: 12, everyMs: 160 };
const LANDING_MS = [40, 50, 20];

/** Browsers refuse, and complain, until the page has been tapped. */
function buzz(pattern: number | number[]): void {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}

export function useBuzz(): void {
  const phase = phoneOf(useTable().view)?.readings?.phase;
  useEffect(() => {
    if (phase === "turned") buzz(LANDING_MS);
    if (phase !== "shaking") return undefined;
    const timer = setInterval(() => buzz(TUMBLE.buzzMs), TUMBLE.everyMs);
    return () => clearInterval(timer);
  }, [phase]);
}
