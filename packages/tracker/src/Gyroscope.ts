// How a phone's camera turns between frames, from the page's motion events.
import type { Turn } from "./results.js";
import { turned } from "./turning.js";

interface Reading {
  timeMs: number;
  /** In radians a second, about the screen's axes: x right, y up, z out of the glass. */
  rate: Turn;
}

/** Browsers send about 60 readings a second. An older one than this says nothing about now. */
const STALE_MS = 250;
const MOST_READINGS = 120;
const RADIANS_PER_DEGREE = Math.PI / 180;

/** Degrees by which the device has been turned anticlockwise. iPads give it truly only in the older property. */
function screenAngle(): number {
  return (window as { orientation?: number }).orientation ?? screen.orientation?.angle ?? 0;
}

function permissionRequest(): (() => Promise<PermissionState>) | undefined {
  const events = globalThis.DeviceMotionEvent as
    | { requestPermission?(): Promise<PermissionState> }
    | undefined;
  return events?.requestPermission?.bind(events);
}

/** Listens from when it is made until `stop`. It needs a secure page, and cannot be made in a worker. */
export class Gyroscope {
  private readings: Reading[] = [];
  private lastFrameMs?: number;

  constructor() {
    addEventListener("devicemotion", this.hear);
  }

  /** Whether this browser may keep the gyroscope back until `ask` is called, as iOS does. */
  static get mustAsk(): boolean {
    return permissionRequest() !== undefined;
  }

  /** Call it from a tap. Resolves to whether the gyroscope is allowed. */
  static async ask(): Promise<boolean> {
    const answer = await permissionRequest()?.().catch(() => "denied");
    return answer !== "denied";
  }

  /** Whether any reading has come. */
  get heard(): boolean {
    return this.readings.length > 0;
  }

  /**
   * The camera's turn from the frame that was last asked about to one taken at `timeMs`, on the clock of
   * `performance.now`. Undefined for the first frame, and while there are no readings.
   */
  turnUntil(timeMs: number, facing: "environment" | "user" = "environment"): Turn | undefined {
    const fromMs = this.lastFrameMs;
    this.lastFrameMs = timeMs;
    const latest = this.readings.at(-1);
    if (fromMs === undefined || !latest || timeMs - latest.timeMs > STALE_MS) return undefined;

    // Each reading stands for the time since the one before it, and the latest for what follows too.
    let [x, y, z] = [0, 0, 0];
    let startMs = fromMs;
    for (const reading of this.readings) {
      const endMs = reading === latest ? timeMs : Math.min(reading.timeMs, timeMs);
      const seconds = Math.max(endMs - startMs, 0) / 1000;
      const [aboutX, aboutY, aboutZ] = reading.rate;
      [x, y, z] = [x + aboutX * seconds, y + aboutY * seconds, z + aboutZ * seconds];
      startMs = Math.max(startMs, endMs);
    }
    return facing === "user" ? [-x, -y, z] : [x, -y, -z];
  }

  stop(): void {
    removeEventListener("devicemotion", this.hear);
  }

  private readonly hear = ({ rotationRate, timeStamp }: DeviceMotionEvent) => {
    // A device without a gyroscope sends one event, full of nulls.
    if (typeof rotationRate?.alpha !== "number") return;
    const radians = (degrees: number | null) => (degrees ?? 0) * RADIANS_PER_DEGREE;
    const rate: Turn = [radians(rotationRate.alpha), radians(rotationRate.beta), radians(rotationRate.gamma)];
    this.readings.push({ timeMs: timeStamp, rate: turned(rate, screenAngle()) });
    if (this.readings.length > MOST_READINGS) this.readings.shift();
  };
}
