// What passes between the page and the worker that makes a mat out of a photo.
import type { Advice, RefusalReason } from "feltwork-tracker";
import type { Quad } from "../real/homography";
import type { Measures, Sides } from "./sizing";

export type Order =
  | { kind: "open"; file: Blob }
  /** The corners are in shares of the photo that was last opened, from its top left. */
  | { kind: "cut"; corners: Quad; measures: Measures };

/** The corners are the photo's own, so that its shape is known exactly. */
export const isWholePhoto = (corners: Quad) => corners.flat().join() === "0,0,1,0,1,1,0,1";

export type Fault = RefusalReason | "corrupt" | "narrow";

export interface Opened {
  kind: "opened";
  /** Upright, and small enough to show. */
  preview: ImageBitmap;
}

export interface Cut {
  kind: "cut";
  /** A JPEG that the host will take. */
  file: Blob;
  /** In millimetres. */
  width: number;
  height: number;
  rating: number;
  advice: readonly Advice[];
}

/** The two sides that were given do not fit the shape that the corners show. */
export interface Mismatch {
  kind: "mismatch";
  shown: Sides;
}

export type Made = Opened | Cut | Mismatch | { kind: "fault"; fault: Fault };
