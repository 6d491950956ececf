// Looks at frames off the page's thread: one comes in, and goes back with the mat's pose or its markers.
import moduleUrl from "vision.wasm?url";
import type { Job, Report } from "./sighting";
import { Vision } from "./vision";

function report(message: Report): void {
  postMessage(message, { transfer: message.kind === "tracked" ? [message.frame] : [] });
}

function fail(error: unknown): void {
  const tooOld = typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError;
  report({ kind: "failed", trouble: tooOld ? "no_simd" : "no_tracker" });
}

async function look(vision: Vision, job: Job): Promise<Report> {
  const found =
    job.seeks === "mat" ? { sighting: await vision.track(job) } : { detection: await vision.detect(job) };
  return { kind: "tracked", frame: job.frame, ...found };
}

Vision.load(moduleUrl).then((vision) => {
  addEventListener("message", ({ data: job }: MessageEvent<Job>) => {
    look(vision, job).then(report).catch(fail);
  });
  report({ kind: "ready" });
}, fail);
