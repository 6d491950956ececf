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

/** By how much the phone has been turned anticlockwise from upright, as far as its picture has followed. */
export const screenDegrees = () =>
  (window as { orientation?: number }).orientation ?? screen.orientation.angle;

/** The viewer is taken to stay where the screen first faced, so turning the phone shows it from the side. */
export function followTilt(leant: (lean: Lean) => void, signal: AbortSignal): void {
  let rest: { towardsViewer: Vector3; held: number } | undefined;
  function hear({ alpha, beta, gamma }: DeviceOrientationEvent) {
    if (beta === null || gamma === null) return;
    const angles = new Euler(radians(beta), radians(gamma), radians(alpha ?? 0), "ZXY");
    const turn = new Quaternion().setFromEuler(angles);
    const facing = OUT_OF_SCREEN.clone().applyQuaternion(turn);
    const held = radians(screenDegrees());
    if (rest?.held !== held) rest = { towardsViewer: facing, held };
    const apart = new Quaternion().setFromUnitVectors(facing, rest.towardsViewer);
    rest.towardsViewer = facing.applyQuaternion(new Quaternion().rotateTowards(apart, MOST_TILT));
    const viewer = rest.towardsViewer.clone().applyQuaternion(turn.invert());
    leant(viewer.divideScalar(viewer.z).setZ(0).applyAxisAngle(OUT_OF_SCREEN, held));
  }
  addEventListener("deviceorientation", hear, { signal });
}

/** The eye goes where a mouse hovers, or as far as a finger has dragged. It returns when that leaves or is lifted. */
export function followPointer(leaner: Leaner, signal: AbortSignal): void {
  let touched: { x: number; y: number } | undefined;
  function press({ pointerType, clientX, clientY }: PointerEvent) {
    touched = pointerType === "touch" ? { x: clientX, y: clientY } : undefined;
  }
  function move({ pointerType, buttons, clientX, clientY }: PointerEvent) {
    const hover = buttons === 0 ? { x: innerWidth / 2, y: innerHeight / 2 } : undefined;
    const from = pointerType === "touch" ? touched : hover;
    if (!from) return;
    leaner.ask(shareOfMost((2 * (clientX - from.x)) / innerWidth, (2 * (from.y - clientY)) / innerHeight));
  }
  const leave = () => leaner.ask(new Vector3());
  leaner.followsFinger = true;
  addEventListener("pointerdown", press, { signal, capture: true });
  addEventListener("pointermove", move, { signal });
  document.documentElement.addEventListener("pointerleave", leave, { signal });
  signal.addEventListener("abort", () => {
    leaner.followsFinger = false;
    leave();
  });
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
