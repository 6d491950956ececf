// The arena's poses coming in, and a seat's controls going out, over a link's socket or else over HTTP.
import { askJson, tablePath } from "../../host/http";
import type { Link } from "../../host/link";
import { type AnyControls, isIdle } from "../driving/controls";
import { decodeFrame, type Frame, type PolledFrame, readPolled } from "./frames";
import { Playback, STRIDE } from "./Playback";

const ACKNOWLEDGE_EVERY = 4;
const POLL_MS = { moving: 40, resting: 250, failed: 1_000, patience: 2_000 };

/** The host sends a socket only what has changed, so what it has sent must be kept for as long as the link is. */
const motions = new WeakMap<Link, Motion>();

export class Motion {
  readonly playback = new Playback();
  private readonly watchers = new Set<(changed: boolean) => void>();
  private controls?: AnyControls;
  private asked = false;
  private polling = false;
  private wake?: () => void;

  private constructor(private readonly link: Link) {
    link.stream = {
      greeted: () => {
        this.asked = false;
        this.follow();
      },
      frame: (bytes) => this.receive(bytes),
    };
  }

  static of(link: Link): Motion {
    const motion = motions.get(link) ?? new Motion(link);
    motions.set(link, motion);
    return motion;
  }

  /** Calls back at each frame. Returns a function that stops it. */
  watch(watcher: (changed: boolean) => void): () => void {
    this.watchers.add(watcher);
    this.follow();
    return () => this.watchers.delete(watcher);
  }

  drive(controls: AnyControls): void {
    if (this.link.tell({ type: "drive", ...controls })) return;
    this.controls = controls;
    this.wake?.();
    void this.poll();
  }

  private follow(): void {
    if (this.watchers.size === 0 || this.asked) return;
    this.asked = this.link.tell({ type: "motion", got: 0 });
    void this.poll();
  }

  private receive(bytes: ArrayBuffer): void {
    const frame = decodeFrame(bytes);
    // 0 would ask for a fresh start.
    if (frame.number % ACKNOWLEDGE_EVERY === 1) this.link.tell({ type: "motion", got: frame.number });
    this.show(frame, STRIDE.socket);
  }

  private show(frame: Frame, stride: number): boolean {
    const changed = this.playback.take(frame, performance.now(), stride);
    for (const watcher of this.watchers) watcher(changed);
    return changed;
  }

  private async poll(): Promise<void> {
    if (this.polling) return;
    this.polling = true;
    while (this.link.isPolling && (this.watchers.size > 0 || this.controls)) {
      const restMs = await this.exchange().catch(() => POLL_MS.failed);
      await new Promise<void>((rested) => {
        this.wake = restMs === POLL_MS.resting ? rested : undefined;
        setTimeout(rested, restMs);
      });
    }
    this.controls = undefined;
    this.polling = false;
  }

  /** Gives how long to rest before the next. */
  private async exchange(): Promise<number> {
    const { code, token } = this.link.address;
    const { controls } = this;
    if (controls && isIdle(controls)) this.controls = undefined;
    const call = { token, body: controls ?? {}, signal: AbortSignal.timeout(POLL_MS.patience) };
    const answer = await askJson<PolledFrame>(tablePath(code, "motion"), call);
    const changed = this.link.isPolling && this.show(readPolled(answer), STRIDE.polling);
    return changed || this.controls ? POLL_MS.moving : POLL_MS.resting;
  }
}
