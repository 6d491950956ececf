// The page's side of a worker that runs the tracker. It is asked one thing at a time.
import { ArFailure, type Report } from "./sighting";

export class VisionThread<Question, Answer> {
  /** Rejects with an `ArFailure` if this browser cannot track. */
  readonly ready: Promise<unknown>;

  constructor(private readonly worker: Worker) {
    this.ready = this.nextAnswer();
  }

  ask(question: Question, transfer: Transferable[] = []): Promise<Answer> {
    this.worker.postMessage(question, transfer);
    return this.nextAnswer();
  }

  stop(): void {
    this.worker.terminate();
  }

  private nextAnswer(): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.worker.onerror = (event) => {
        event.preventDefault();
        reject(new ArFailure("no_tracker"));
      };
      this.worker.onmessage = ({ data }: MessageEvent<Report<Answer>>) =>
        "trouble" in data ? reject(new ArFailure(data.trouble)) : resolve(data.answer);
    });
  }
}
