// This phone's accelerometer: the user's choice, the browser's leave, and the readings in g.
import { createStore, keptStore } from "../../device/store";
import { radians } from "../../world/zones";
import type { Vector } from "./Resampler";

const G_M_S2 = 9.80665;
/** In readings, each worth up to 1: a shake cannot outvote a rest. */
const MOST_VOTES = 60;

/** Null until the user has said. */
export const motionChoice = keptStore<boolean | null>("motion", null);

/** It stays off, whatever was chosen, until the browser gives leave. iOS wants a tap for that at each visit. */
export const motionState = createStore<"off" | "on" | "refused">("off");

/** The sensor was listened to, and said nothing. */
export const motionSilent = createStore(false);

/** Over plain HTTP there is no telling, since the browser hides its sensors. */
export const mayFeelMotion = () =>
  navigator.maxTouchPoints > 0 && (!isSecureContext || "DeviceMotionEvent" in window);

export async function resumeMotion(): Promise<void> {
  if (!motionChoice.get() || !isSecureContext || !mayFeelMotion()) return;
  const asking = DeviceMotionEvent as { requestPermission?(): Promise<string> };
  const answer = await asking.requestPermission?.().catch(() => "prompt");
  if (answer !== "prompt") motionState.set(answer === "denied" ? "refused" : "on");
}

export function startMotion(): Promise<void> {
  motionChoice.set(true);
  return resumeMotion();
}

export function stopMotion(): void {
  motionChoice.set(false);
  motionState.set("off");
}

/** Below zero where the browser gives gravity the other way round, as Safari does. */
let votes = 0;

/** Calls back with what the phone feels: 1 g along z as it lies face up. */
export function listenToMotion(signal: AbortSignal, felt: (timeMs: number, vector: Vector) => void): void {
  let up: Vector | undefined;

  function turn({ beta, gamma }: DeviceOrientationEvent) {
    if (beta === null || gamma === null) return;
    const [pitch, roll] = [radians(beta), radians(gamma)];
    up = [-Math.cos(pitch) * Math.sin(roll), Math.sin(pitch), Math.cos(pitch) * Math.cos(roll)];
  }

  function move({ accelerationIncludingGravity: given, timeStamp }: DeviceMotionEvent) {
    if (typeof given?.x !== "number" || given.y === null || given.z === null) return;
    const { x, y, z } = given;
    if (up) {
      const agreement = (x * up[0] + y * up[1] + z * up[2]) / (Math.hypot(x, y, z) || 1);
      votes = Math.max(-MOST_VOTES, Math.min(MOST_VOTES, votes + agreement));
    }
    const g = votes < 0 ? -G_M_S2 : G_M_S2;
    felt(timeStamp, [x / g, y / g, z / g]);
  }

  addEventListener("deviceorientation", turn, { signal });
  addEventListener("devicemotion", move, { signal });
}
