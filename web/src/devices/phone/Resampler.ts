// Browsers give an accelerometer's readings at uneven moments. The host wants them evenly spaced.

export type Vector = [x: number, y: number, z: number];

export const SAMPLE_HZ = 50;

const STEP_MS = 1_000 / SAMPLE_HZ;
/** Nothing is made up across a longer silence than this. */
const LONGEST_GAP_MS = 500;
const MOST_KEPT = 2 * SAMPLE_HZ;

export class Resampler {
  private samples: number[][] = [];
  private last?: { timeMs: number; felt: Vector };
  private dueMs = 0;

  add(timeMs: number, felt: Vector): void {
    const continues = this.last && timeMs - this.last.timeMs <= LONGEST_GAP_MS;
    if (this.last && timeMs <= this.last.timeMs) return;
    if (!continues) this.dueMs = timeMs;
    const from = continues && this.last ? this.last : { timeMs: timeMs - STEP_MS, felt };
    for (; this.dueMs <= timeMs; this.dueMs += STEP_MS) {
      const share = (this.dueMs - from.timeMs) / (timeMs - from.timeMs);
      const between = from.felt.map((start, axis) => start + ((felt[axis] ?? 0) - start) * share);
      this.samples.push(between.map((value) => Math.round(value * 1_000) / 1_000));
    }
    this.samples = this.samples.slice(-MOST_KEPT);
    this.last = { timeMs, felt };
  }

  /** The samples since the last call. */
  take(): number[][] {
    return this.samples.splice(0);
  }
}
