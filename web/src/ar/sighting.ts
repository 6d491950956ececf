// What passes between the page and the worker that tracks.

/** One picture from the camera. It goes to the worker and comes back, to be shown under its own pose. */
export type Frame = VideoFrame | ImageBitmap;

export interface Job {
  frame: Frame;
  timeMs: number;
}

/** Where the mat is in a frame. */
export interface Sighting {
  /** By columns: from the mat's millimetres to a camera with y up, looking along -z. */
  view: number[];
  /** In the frame's pixels. */
  focal: number;
  /** The pose fits the frame flipped left to right. */
  mirrored: boolean;
  /** Degrees clockwise by which the pixels that were tracked are turned when the frame is shown. */
  rotation: number;
  mat: { width: number; height: number };
}

export type Trouble = "no_simd" | "no_tracker" | "no_camera" | "refused" | "busy" | "ended";

export type Report =
  | { kind: "ready" }
  | { kind: "tracked"; frame: Frame; sighting?: Sighting }
  | { kind: "failed"; trouble: Trouble };

/** Something that keeps AR from running, and that the player is told. */
export class ArFailure extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble);
  }
}

export function sizeOf(frame: Frame): { width: number; height: number } {
  return "displayWidth" in frame
    ? { width: frame.displayWidth, height: frame.displayHeight }
    : { width: frame.width, height: frame.height };
}

/** How a frame's planes are stored, where the browser says. */
export function storageOf(frame: Frame): { rotation?: number; flip?: boolean } {
  return frame as { rotation?: number; flip?: boolean };
}
