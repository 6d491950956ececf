// Keeps a phone cool: how often a frame is looked at, and how large the camera's frames are.

/** The longer side of a frame, in pixels. */
const SIDES = [1280, 960, 640] as const;
/** So many still frames in a row begin a rest, in which frames are this far apart. */
const REST = { after: 10, gapMs: 120 };
/**
 * The median time of so many frames moves the size a step down or up. A step changes the pixels by less
 * than the ratio of the two times, so the size settles.
 */
const BUDGET = { frames: 30, slowMs: 16, quickMs: 5 };

export interface Effort {
  tookMs: number;
  /** Whether the mat was in the frame. A search is slow on any phone, and needs the pixels. */
  seen: boolean;
  still: boolean;
}

export class Pace {
  private stillFrames = 0;
  private lastMs = Number.NEGATIVE_INFINITY;
  private times: number[] = [];
  private step = 0;

  get side(): number {
    return SIDES[this.step] ?? SIDES[0];
  }

  /** Whether to look at the frame of this time. */
  takes(timeMs: number): boolean {
    if (this.stillFrames >= REST.after && Math.abs(timeMs - this.lastMs) < REST.gapMs) return false;
    this.lastMs = timeMs;
    return true;
  }

  note({ tookMs, seen, still }: Effort): void {
    this.stillFrames = still ? this.stillFrames + 1 : 0;
    if (!seen || this.times.push(tookMs) < BUDGET.frames) return;
    const median = this.times.sort((a, b) => a - b)[BUDGET.frames / 2] ?? 0;
    this.times = [];
    if (median > BUDGET.slowMs && this.step < SIDES.length - 1) this.step++;
    if (median < BUDGET.quickMs && this.step > 0) this.step--;
  }
}
