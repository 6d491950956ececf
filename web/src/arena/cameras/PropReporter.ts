// Tells the host which props a phone in AR sees, and from where.
import { sizeOf } from "feltwork-tracker";
import type { Tracked } from "../../ar/sighting";
import type { Address } from "../../host/channel";
import { ask, tablePath } from "../../host/http";

const PROP_MARKERS = { first: 400, last: 559 };
const LEAST_GAP_MS = 1000 / 15;
/** With no prop in sight, or no answer, there is no hurry to look again. */
const IDLE_GAP_MS = 400;
const ANSWER_WITHIN_MS = 2_000;

export class PropReporter {
  /** The last search found a prop. */
  seesProps = false;
  private busy = false;
  private dueMs = 0;

  /** Whether the next frame is worth searching for markers. */
  get wanted(): boolean {
    return !this.busy && performance.now() >= this.dueMs;
  }

  report({ code, token }: Address, { frame, sighting, detection }: Tracked): void {
    if (!sighting || !detection || this.busy) return;
    const markers = detection.markers.filter(
      ([id = 0]) => id >= PROP_MARKERS.first && id <= PROP_MARKERS.last,
    );
    // The pose of a mirrored or unseen mat is not that of these pixels.
    const usable = markers.length > 0 && !sighting.mirrored && !sighting.bridged;
    this.dueMs = performance.now() + (usable ? LEAST_GAP_MS : IDLE_GAP_MS);
    this.seesProps = usable;
    if (!usable) return;

    const { width, height } = detection;
    const pose = { view: sighting.view, focal: (sighting.focal * width) / sizeOf(frame).width };
    const body = { camera: "phone", width, height, markers, pose };
    this.busy = true;
    ask(tablePath(code, "sightings"), { token, body, signal: AbortSignal.timeout(ANSWER_WITHIN_MS) })
      .then((answer) => answer.arrayBuffer())
      .catch(() => {
        this.dueMs = performance.now() + IDLE_GAP_MS;
      })
      .finally(() => {
        this.busy = false;
      });
  }
}
