// A worker's side of following the viewer. It fetches the weights when it is first asked.
import type { Tracker, Viewer } from "feltwork-tracker";
import address from "feltwork-tracker/face.tflite?url";
import type { Job } from "../ar/sighting";

const ARRIVES_WITHIN_MS = 30_000;

export class ViewerFinder {
  private loaded = false;

  constructor(private readonly tracker: Tracker) {}

  async find(job: Job): Promise<Viewer> {
    const { head } = this.tracker;
    if (!this.loaded) {
      const response = await fetch(address, { signal: AbortSignal.timeout(ARRIVES_WITHIN_MS) });
      head.load(await response.arrayBuffer());
      this.loaded = true;
    }
    if (job.recentre) head.recentre();
    return head.track(job.frame, job);
  }
}
