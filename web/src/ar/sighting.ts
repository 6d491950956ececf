// What passes between the page and the worker that tracks.
import type {
  Detection,
  Drawing,
  MatSighting,
  Moment,
  Region,
  TargetOptions,
  Viewer,
} from "feltwork-tracker";
import type { Capture } from "../ink/capturing";
import type { CardOrders, CardReport } from "../reader/orders";

/** One picture from the camera. It goes to the worker and comes back, to be shown under its own pose. */
export type Frame = VideoFrame | ImageBitmap;

/** The mat's pose, for AR; every marker in sight, for a table of real cards; only a drawing; or the viewer's head. */
export type Quarry = "mat" | "markers" | "drawing" | "head";

export interface MatPicture extends TargetOptions {
  file: Blob;
}

/** What is said with a frame, beyond what to look for. */
export interface Brief extends Pick<Moment, "turn"> {
  /** Given when the table's mat has changed. With no picture, it is the markers. */
  learn?: { picture?: MatPicture };
  buttons?: { verb: string; region: Region }[];
  /** Wherever the mat is found, every marker is wanted too. */
  markers?: boolean;
  /** For a fixed camera: the outlines of things on the table are wanted. With `afresh`, it is bare now. */
  foreground?: { afresh: boolean };
  cards?: CardOrders;
  /** A drawing's shapes are wanted and, with `capture`, a level made of them too. */
  drawing?: "outlines" | "capture";
  /** The viewer does not lean where they are now. */
  recentre?: boolean;
}

export interface Job extends Brief, Moment {
  frame: Frame;
  seeks: Quarry;
}

/** Where the mat is in a frame. */
export interface Sighting extends MatSighting {
  of: "markers" | "picture";
  /** False if the tracker knows of a change that the pose may not show, such as a finger coming down. */
  still: boolean;
  /** The pose rests on the gyroscope alone. */
  bridged?: boolean;
  /** Each button that is watched, by its verb. */
  covered: Map<string, boolean>;
}

/** Why the table's picture will not be found. */
export type Flaw = "damaged" | "untrackable";

export interface Tracked extends CardReport {
  frame: Frame;
  /** To look for the mat. */
  tookMs: number;
  sighting?: Sighting;
  flaw?: Flaw;
  detection?: Detection;
  outlines?: number[][];
  drawing?: Drawing;
  captured?: Capture;
  viewer?: Viewer;
}

export type Trouble = "no_simd" | "no_tracker" | "no_camera" | "refused" | "busy" | "ended";

export type Report<Answer> = { answer: Answer } | { trouble: Trouble };

/** Something that keeps AR from running, and that the player is told. */
export class ArFailure extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble);
  }

  static troubleIn(error: unknown): Trouble {
    return error instanceof ArFailure ? error.trouble : "no_tracker";
  }
}
