// Sends the host a picture of the table, and of nothing round it. One is on its way at a time.
import type { Frame } from "../ar/sighting";
import { ask, tablePath } from "../host/http";
import type { Quad } from "../real/homography";
import type { Shot } from "./picture.worker";
import type { Posting } from "./Reporter";

const REST_MS = 100;
const SENT_WITHIN_MS = 4_000;

export class PictureSender {
  private worker?: Worker;
  private busy = false;

  constructor(private readonly posting: Pick<Posting, "code" | "token">) {}

  /** `table` has the corners in that very frame, which may be closed as soon as this returns. */
  offer(frame: Frame, table: Quad): void {
    if (this.busy) return;
    this.busy = true;
    // One that is lost, or no longer wanted, is no matter: the host asks again for the next.
    void createImageBitmap(frame)
      .then((copy) => this.send({ frame: copy, table }))
      .catch(() => undefined)
      .then(() => new Promise((rested) => setTimeout(rested, REST_MS)))
      .then(() => {
        this.busy = false;
      });
  }

  stop(): void {
    this.worker?.terminate();
  }

  private async send(shot: Shot): Promise<void> {
    const { code, token } = this.posting;
    const body = await this.develop(shot);
    if (body)
      await ask(tablePath(code, "picture"), { token, body, signal: AbortSignal.timeout(SENT_WITHIN_MS) });
  }

  private develop(shot: Shot): Promise<Blob | undefined> {
    this.worker ??= new Worker(new URL("./picture.worker.ts", import.meta.url));
    const { worker } = this;
    return new Promise((resolve) => {
      worker.onmessage = ({ data }: MessageEvent<Blob | undefined>) => resolve(data);
      worker.onerror = () => {
        this.worker = undefined;
        resolve(undefined);
      };
      worker.postMessage(shot, [shot.frame]);
    });
  }
}
