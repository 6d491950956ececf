// What passes between the page and the worker that makes a mat out of a photo.
import type { Advice, RefusalReason } from "feltwork-tracker";
import type { Quad } from "../real/homography";

/** In millimetres, whichever way up the thing is. */
export interface Measures {
  longer: number;
  shorter?: number;
}

export type Order =
  | { kind: "open"; file: Blob }
  /** The corners are in shares of the photo that was last opened, from its top left. */
  | { kind: "cut"; corners: Quad; measures: Measures };

export type Fault = RefusalReason | "corrupt";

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

export type Made = Opened | Cut | { kind: "fault"; fault: Fault };
