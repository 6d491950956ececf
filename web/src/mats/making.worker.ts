// Makes a mat out of a photo, off the page's thread: reads it, straightens it, packs it and rates it.
import { type Point, Refusal, type Target, type Tracker } from "feltwork-tracker";
import { answerWith } from "../ar/answering";
import { shrunk, withPhoto } from "../ar/photos";
import type { Quad } from "../real/homography";
import { isWholePhoto, type Made, type Order } from "./making";
import { aspectWith, type Measures, SIDE_MM, sidesOf, sizeWith } from "./sizing";

const LEAST_SIDE_PX = 64;
/** Of the longer side to the shorter. The tracker straightens nothing longer. */
const MOST_ASPECT = 16;
/** Longer sides. A photo is kept at twice the size of what is cut from it. */
const SIDE_PX = { kept: 2048, preview: 1024 };
const MOST_UPLOAD_BYTES = 500_000;
const QUALITIES = [0.9, 0.75, 0.5, 0.25];

async function packed(picture: ImageData): Promise<Blob> {
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  canvas.getContext("2d", { willReadFrequently: true })?.putImageData(picture, 0, 0);
  for (const quality of QUALITIES) {
    const file = await canvas.convertToBlob({ type: "image/jpeg", quality });
    if (file.size <= MOST_UPLOAD_BYTES) return file;
  }
  throw new Refusal("huge");
}

class Maker {
  private photo?: OffscreenCanvas;

  constructor(private readonly tracker: Tracker) {}

  async open(file: Blob): Promise<Made> {
    return (await withPhoto(file, (image) => this.keep(image))) ?? { kind: "fault", fault: "corrupt" };
  }

  async cut(corners: Quad, measures: Measures): Promise<Made> {
    const { photo, tracker } = this;
    if (!photo) throw new Refusal("bad_frame");
    // The tracker counts from the middle of the first pixel.
    const points = corners.map(([x, y]): Point => [x * photo.width - 0.5, y * photo.height - 0.5]);
    const exact = isWholePhoto(corners);
    const shown = exact ? photo : tracker.straighten(photo, points);
    const aspect = aspectWith(shown, exact, measures);
    if (!aspect) return { kind: "mismatch", shown: sidesOf(sizeWith(shown, measures)) };
    const size = sizeWith({ width: aspect, height: 1 }, measures);
    const { longer, shorter } = sidesOf(size);
    if (shorter < SIDE_MM.min || longer > SIDE_MM.max) throw new Refusal("bad_size");
    const file = await packed(tracker.straighten(photo, points, aspect));
    const { rating, advice } = await this.rated(file, size.width);
    return { kind: "cut", file, ...size, rating, advice };
  }

  private async keep(image: ImageBitmap): Promise<Made> {
    const { longer, shorter } = sidesOf(image);
    if (longer >= MOST_ASPECT * shorter) return { kind: "fault", fault: "narrow" };
    if (shorter < LEAST_SIDE_PX) throw new Refusal("tiny");
    this.photo = shrunk(image, SIDE_PX.kept);
    return { kind: "opened", preview: await createImageBitmap(shrunk(this.photo, SIDE_PX.preview)) };
  }

  /** It is rated as the phones will get it, after packing. */
  private async rated(file: Blob, width: number): Promise<Target> {
    const image = await createImageBitmap(file);
    try {
      this.tracker.clearTargets();
      return this.tracker.addTarget(image, { width });
    } finally {
      image.close();
    }
  }
}

function faultOf(error: unknown): Made {
  if (error instanceof Refusal) return { kind: "fault", fault: error.reason };
  throw error;
}

answerWith<Order, Made>(
  (tracker) => {
    const maker = new Maker(tracker);
    return (order) =>
      (order.kind === "open" ? maker.open(order.file) : maker.cut(order.corners, order.measures)).catch(
        faultOf,
      );
  },
  (made) => (made.kind === "opened" ? [made.preview] : []),
);
