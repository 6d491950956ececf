// Adds up how the head, the tilt and the hands ask a view to lean, and asks for a frame only when that shows.
import { Vector3 } from "three";
import { prefersStillness } from "../device/settings";
import { type Lean, limited } from "./projection";

/** Less than a pixel, for anything on a table. A head or a phone that is held still trembles within it. */
const UNNOTICED = 0.0015;
const EASING_MS = 70;
const FRAME_MS = 16;

export class Leaner {
  /** That of the last frame. */
  shown: Lean = new Vector3();
  /** A finger's drag leans the view, and so must not also turn it. */
  followsFinger = false;
  private sensed = new Vector3();
  private asked = new Vector3();
  private eased = new Vector3();
  private lastMs?: number;

  constructor(private readonly changed: () => void) {}

  /** Whether a later frame will look different. */
  get moving(): boolean {
    return !this.eased.equals(this.asked);
  }

  /** From the head or the tilt, which is shown at once. */
  sense(lean: Lean): void {
    const next = limited(lean);
    const hasCome = next.lengthSq() === 0 && this.sensed.lengthSq() > 0;
    if (next.distanceTo(this.sensed) < UNNOTICED && !hasCome) return;
    this.sensed = next;
    this.changed();
  }

  /** From a pointer or a key, to which the view eases. */
  ask(lean: Lean): void {
    const next = limited(lean);
    if (next.equals(this.asked)) return;
    this.asked = next;
    this.changed();
  }

  nudge(by: Lean): void {
    this.ask(this.asked.clone().add(by));
  }

  /** Eases back to the middle. */
  release(): void {
    this.eased.add(this.sensed);
    this.sensed = new Vector3();
    this.asked = new Vector3();
    if (this.moving) this.changed();
  }

  advance(nowMs: number): Lean {
    const elapsedMs = this.lastMs === undefined ? FRAME_MS : nowMs - this.lastMs;
    this.eased.lerp(this.asked, 1 - Math.exp(-elapsedMs / EASING_MS));
    if (this.eased.distanceTo(this.asked) < UNNOTICED || prefersStillness()) this.eased.copy(this.asked);
    this.lastMs = this.moving ? nowMs : undefined;
    this.shown = limited(this.sensed.clone().add(this.eased));
    return this.shown;
  }
}
