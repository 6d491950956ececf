// Lets beats out one at a time, faster the more are waiting, so that the screen is never far behind the table.
import type { Beat } from "./beats";

/** A backlog longer than this is played faster. */
const COMFORTABLE_MS = 2_200;
/** A backlog longer than this is not worth watching. */
const HOPELESS_MS = 12_000;

export class Pacer {
  private queue: Beat[] = [];
  private hold?: ReturnType<typeof setTimeout>;
  /** The share of their usual time that the waiting beats get. */
  private haste = 1;

  constructor(private readonly show: (beat: Beat) => void) {}

  push(beats: Beat[]): void {
    this.queue.push(...beats);
    const backlogMs = this.queue.reduce((sum, { holdMs }) => sum + holdMs, 0);
    if (backlogMs > HOPELESS_MS) this.queue = this.queue.slice(-1);
    this.haste = backlogMs > HOPELESS_MS ? 1 : Math.min(1, COMFORTABLE_MS / backlogMs);
    if (this.hold === undefined) this.next();
  }

  /** Folds whatever is waiting into this beat, so that a screen that draws slowly skips to the present. */
  overtake(beat: Beat): void {
    const events = [...this.queue.splice(0), beat].flatMap((passed) => passed.events);
    this.push([{ ...beat, events }]);
  }

  /** Drops whatever is waiting. */
  clear(): void {
    clearTimeout(this.hold);
    this.hold = undefined;
    this.queue = [];
  }

  private next(): void {
    this.hold = undefined;
    const beat = this.queue.shift();
    if (!beat) return;
    this.hold = setTimeout(() => this.next(), beat.holdMs * this.haste);
    this.show(beat);
  }
}
