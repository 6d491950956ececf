// What passes between the page and the worker that tracks.

/** One picture from the camera. It goes to the worker and comes back, to be shown under its own pose. */
export type Frame = VideoFrame | ImageBitmap;

/** The mat's pose, for AR, or every marker in sight, for a table of real cards. */
export type Quarry = "mat" | "markers";

export interface Job {
  frame: Frame;
  timeMs: number;
  seeks: Quarry;
}

/** What the host is told of a frame, in its pixels, the way up that it is shown. */
export interface Detection {
  width: number;
  height: number;
  /** Each is an id, then x and y of four corners. */
  markers: number[][];
  /** 32 by 24 grey levels, by which the host judges the light and notices a knock. */
  thumbnail?: number[];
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
  | { kind: "tracked"; frame: Frame; sighting?: Sighting; detection?: Detection }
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
