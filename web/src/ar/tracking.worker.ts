// Tracks the mat off the page's thread: a frame comes in, and goes back with its pose.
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

Vision.load(moduleUrl).then((vision) => {
  addEventListener("message", ({ data: job }: MessageEvent<Job>) => {
    vision
      .track(job)
      .then((sighting) => report({ kind: "tracked", frame: job.frame, sighting }))
      .catch(fail);
  });
  report({ kind: "ready" });
}, fail);
