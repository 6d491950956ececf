// A worker's side of a `VisionThread`.
import { Tracker } from "feltwork-tracker";
import moduleUrl from "feltwork-tracker/vision.wasm?url";
import type { Report } from "./sighting";

function report(message: Report<unknown>, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

function fail(error: unknown): void {
  const tooOld = typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError;
  report({ trouble: tooOld ? "no_simd" : "no_tracker" });
}

/** Loads the tracker, says so, and then answers each question. `handed` names what in an answer is not copied. */
export function answerWith<Question, Answer>(
  begin: (tracker: Tracker) => (question: Question) => Promise<Answer>,
  handed: (answer: Answer) => Transferable[] = () => [],
): void {
  Tracker.load(moduleUrl).then((tracker) => {
    const answerTo = begin(tracker);
    addEventListener("message", ({ data }: MessageEvent<Question>) => {
      answerTo(data)
        .then((answer) => report({ answer }, handed(answer)))
        .catch(fail);
    });
    report({ answer: undefined });
  }, fail);
}
