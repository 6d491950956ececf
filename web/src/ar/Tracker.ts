// The page's side of the worker that tracks the mat. It is asked one thing at a time.
import { ArFailure, type Job, type Report } from "./sighting";

export type Tracked = Extract<Report, { kind: "tracked" }>;

export class Tracker {
  private readonly worker = new Worker(new URL("./tracking.worker.ts", import.meta.url));
  /** Rejects with an `ArFailure` if this browser cannot track. */
  readonly ready = this.nextReport();

  async track(job: Job): Promise<Tracked> {
    this.worker.postMessage(job, [job.frame]);
    const report = await this.nextReport();
    if (report.kind !== "tracked") throw new ArFailure("no_tracker");
    return report;
  }

  stop(): void {
    this.worker.terminate();
  }

  private nextReport(): Promise<Report> {
    return new Promise((resolve, reject) => {
      this.worker.onerror = (event) => {
        event.preventDefault();
        reject(new ArFailure("no_tracker"));
      };
      this.worker.onmessage = ({ data }: MessageEvent<Report>) =>
        data.kind === "failed" ? reject(new ArFailure(data.trouble)) : resolve(data);
    });
  }
}
