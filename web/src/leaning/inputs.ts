// Leaning without a camera. Each function listens until its signal says to stop.
import { Euler, Quaternion, Vector3 } from "three";
import { radians } from "../world/zones";
import type { Leaner } from "./Leaner";
import { type Lean, shareOfMost } from "./projection";

const OUT_OF_SCREEN = new Vector3(0, 0, 1);
/** A phone that is turned further than this takes its resting place along. */
const MOST_TILT = radians(32);
const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
/** Of the most that one can lean. */
const KEY_STEP = 0.2;

/** Whether a key is for the view, and not for a field, a dialog or the browser. */
export function isFreeKey({ target, defaultPrevented, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const typing = target instanceof Element && target.closest("dialog, input, textarea, select");
  return !(typing || defaultPrevented || ctrlKey || metaKey || altKey);
}

/** The viewer is taken to stay where the screen first faced, so turning the phone shows it from the side. */
export function followTilt(leant: (lean: Lean) => void, signal: AbortSignal): void {
  let rest: Quaternion | undefined;
  function hear({ alpha, beta, gamma }: DeviceOrientationEvent) {
    if (beta === null || gamma === null) return;
    const angles = new Euler(radians(beta), radians(gamma), radians(alpha ?? 0), "ZXY");
    const turn = new Quaternion().setFromEuler(angles);
    rest ??= turn.clone();
    rest.rotateTowards(turn, Math.max(0, rest.angleTo(turn) - MOST_TILT));
    const held = radians((window as { orientation?: number }).orientation ?? screen.orientation.angle);
    const viewer = OUT_OF_SCREEN.clone().applyQuaternion(rest).applyQuaternion(turn.invert());
    leant(viewer.divideScalar(viewer.z).setZ(0).applyAxisAngle(OUT_OF_SCREEN, held));
  }
  addEventListener("deviceorientation", hear, { signal });
}

/** The eye goes where the pointer is, and back to the middle when that leaves or is lifted. */
export function followPointer(leaner: Leaner, signal: AbortSignal): void {
  function move({ clientX, clientY }: PointerEvent) {
    leaner.ask(shareOfMost((2 * clientX) / innerWidth - 1, 1 - (2 * clientY) / innerHeight));
  }
  const leave = () => leaner.ask(new Vector3());
  addEventListener("pointermove", move, { signal });
  document.documentElement.addEventListener("pointerleave", leave, { signal });
  signal.addEventListener("abort", leave);
}

export function followArrows(leaner: Leaner, signal: AbortSignal): void {
  function hear(event: KeyboardEvent) {
    const way = ARROWS[event.key];
    const choosing = event.target instanceof Element && event.target.closest(".hand-targets, .table-targets");
    if (!way || choosing || !isFreeKey(event)) return;
    event.preventDefault();
    leaner.nudge(shareOfMost(...way).multiplyScalar(KEY_STEP));
  }
  addEventListener("keydown", hear, { signal });
}
