// Which marker a camera points at, and when it has been held on it for long enough.
import type { Detection } from "feltwork-tracker";

/** How far from the crosshair a marker's edge may be, as a share of the picture's shorter side. */
const REACH = 0.15;
const STEADY_MS = 700;
/** A marker that is missed for a frame or two is still the one. */
const BLINK_MS = 300;

function nearestIn({ width, height, markers }: Detection): number | undefined {
  const inReach = markers.flatMap(([id, x0 = 0, y0 = 0, , , x2 = 0, y2 = 0]) => {
    const distance = Math.hypot((x0 + x2 - width) / 2, (y0 + y2 - height) / 2);
    const radius = Math.hypot(x2 - x0, y2 - y0) / 2;
    return distance - radius < REACH * Math.min(width, height) ? { id, distance } : [];
  });
  return inReach.sort((a, b) => a.distance - b.distance)[0]?.id;
}

export class Aim {
  marker?: number;
  private sinceMs = 0;
  private seenMs = 0;
  private taken = false;

  /** Gives the marker once, when it has become steady. */
  see(detection: Detection, timeMs: number): number | undefined {
    const nearest = nearestIn(detection);
    if (nearest === undefined && timeMs - this.seenMs < BLINK_MS) return undefined;
    if (nearest !== this.marker) {
      this.marker = nearest;
      this.sinceMs = timeMs;
      this.taken = false;
    }
    this.seenMs = timeMs;
    return !this.taken && timeMs - this.sinceMs >= STEADY_MS ? this.take() : undefined;
  }

  /** Gives it now, as for a tap. */
  take(): number | undefined {
    this.taken = true;
    return this.marker;
  }
}
