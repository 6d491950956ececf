// Runs the camera through the tracker, with one frame in flight: those that come meanwhile are dropped.
import { closeLens, openLens } from "./lenses";
import { ArFailure, type Brief, type Frame, type Job, type Quarry, type Tracked } from "./sighting";
import { VisionThread } from "./VisionThread";

type Tracker = VisionThread<Job, Tracked>;

export interface Shoot {
  /** The camera's id, or nothing for the main one. */
  lens: string;
  seeks: Quarry;
  video: HTMLVideoElement;
  /** Stops the camera and the worker. */
  signal: AbortSignal;
  opened(stream: MediaStream): void;
  /** Whether to look at the frame of this time. Without it, every one is. */
  takes?(timeMs: number): boolean;
  brief?(timeMs: number): Brief;
  /** The frame is closed, and the next one taken, when this is done. */
  tracked(tracked: Tracked): void | Promise<void>;
}

/** Gives the time of the video's next picture. */
function nextPicture(video: HTMLVideoElement): Promise<number> {
  return new Promise((resolve) => {
    if (!video.requestVideoFrameCallback) requestAnimationFrame(resolve);
    else video.requestVideoFrameCallback((nowMs, { captureTime }) => resolve(captureTime ?? nowMs));
  });
}

/** A `VideoFrame` costs no copy, but serves only where the browser says which way up its planes are stored. */
async function grab(video: HTMLVideoElement): Promise<Frame> {
  if (typeof VideoFrame !== "undefined" && "rotation" in VideoFrame.prototype) return new VideoFrame(video);
  return createImageBitmap(video);
}

async function follow(
  tracker: Tracker,
  { seeks, video, signal, takes, brief, tracked }: Shoot,
): Promise<void> {
  while (!signal.aborted) {
    const timeMs = await nextPicture(video);
    if (takes?.(timeMs) === false) continue;
    // While the phone is being turned, the video may have no picture for a moment.
    const frame = await grab(video).catch(() => undefined);
    if (!frame) continue;
    const answer = await tracker.ask({ ...brief?.(timeMs), frame, timeMs, seeks }, [frame]);
    try {
      if (!signal.aborted) await tracked(answer);
    } finally {
      answer.frame.close();
    }
  }
}

/** Films until the signal says to stop. Rejects with an `ArFailure` when it cannot go on. */
export async function film(shoot: Shoot): Promise<void> {
  const { lens, seeks, video, signal, opened } = shoot;
  const tracker: Tracker = new VisionThread(new Worker(new URL("./tracking.worker.ts", import.meta.url)));
  signal.addEventListener("abort", () => tracker.stop());
  // Nobody is asked for a camera that could not be used.
  await tracker.ready;

  const stream = await openLens(lens, seeks);
  if (signal.aborted) return closeLens(stream);
  signal.addEventListener("abort", () => closeLens(stream));
  const ended = new Promise<never>((_, reject) => {
    stream.getVideoTracks()[0]?.addEventListener("ended", () => reject(new ArFailure("ended")));
  });
  video.srcObject = stream;
  opened(stream);
  await Promise.race([ended, video.play().then(() => follow(tracker, shoot))]);
}
