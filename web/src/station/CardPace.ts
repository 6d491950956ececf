// How often a camera looks for ordinary cards, which cost far more than markers do.

/** Fifteen looks a second are all that the table needs. Under a printed deck, they only have to notice another. */
const GAP_MS = { usual: 60, printed: 600 };
/** Long enough for the host to name a card that has no marker. */
const ALERT_FOR_MS = 1_500;

/** What was in one frame, in cards. */
export interface Look {
  /** By their markers. */
  marked: number;
  /** Plainly, by their indices, which marked cards have too. */
  read: number;
  /** Those that the host took for ordinary cards. */
  named: number;
}

export class CardPace {
  private lastMs = Number.NEGATIVE_INFINITY;
  private alertUntilMs = Number.NEGATIVE_INFINITY;
  private deck?: "printed" | "ordinary";

  /** Whether to look at the frame of this time. */
  takes(timeMs: number): boolean {
    const resting = this.deck === "printed" && timeMs > this.alertUntilMs;
    if (Math.abs(timeMs - this.lastMs) < (resting ? GAP_MS.printed : GAP_MS.usual)) return false;
    this.lastMs = timeMs;
    return true;
  }

  note({ marked, read, named }: Look): void {
    if (marked > 0) this.deck ??= "printed";
    if (named > 0) this.deck = "ordinary";
    if (read > marked) this.alertUntilMs = this.lastMs + ALERT_FOR_MS;
  }
}
