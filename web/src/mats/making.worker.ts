// Makes a mat out of a photo, off the page's thread: reads it, straightens it, packs it and rates it.
import { type Point, Refusal, type Tracker } from "feltwork-tracker";
import { answerWith } from "../ar/answering";
import type { Quad } from "../real/homography";
import type { Cut, Made, Measures, Opened, Order } from "./making";

/** Past a phone's largest photos. */
const MOST = { bytes: 60e6, pixels: 110e6 };
const LEAST_SIDE_PX = 64;
/** Longer sides. A photo is kept at twice the size of what is cut from it. */
const SIDE_PX = { kept: 2048, preview: 1024 };
const MOST_UPLOAD_BYTES = 500_000;
const QUALITIES = [0.9, 0.75, 0.5, 0.25];
/** A given shape that is further than this from the one that the corners show is a mistake, and would distort. */
const SHAPE_TOLERANCE = 0.12;

function shrunk(image: ImageBitmap | OffscreenCanvas, side: number): OffscreenCanvas {
  const scale = Math.min(1, side / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  const brush = canvas.getContext("2d", { willReadFrequently: true });
  if (brush) brush.imageSmoothingQuality = "high";
  brush?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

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
    if (file.size > MOST.bytes) throw new Refusal("huge");
    // The browser sets it upright by its EXIF orientation.
    const image = await createImageBitmap(file).catch(() => undefined);
    if (!image) return { kind: "fault", fault: "corrupt" };
    try {
      return await this.keep(image);
    } finally {
      image.close();
    }
  }

  /** It is rated as the phones will get it, after packing. */
  async cut(corners: Quad, measures: Measures): Promise<Cut> {
    const picture = this.straightened(corners, measures);
    const mmPerPixel = measures.longer / Math.max(picture.width, picture.height);
    const [width, height] = [Math.round(picture.width * mmPerPixel), Math.round(picture.height * mmPerPixel)];
    const file = await packed(picture);
    this.tracker.clearTargets();
    const { rating, advice } = this.tracker.addTarget(await createImageBitmap(file), { width });
    return { kind: "cut", file, width, height, rating, advice };
  }

  private async keep(image: ImageBitmap): Promise<Opened> {
    if (image.width * image.height > MOST.pixels) throw new Refusal("huge");
    if (Math.min(image.width, image.height) < LEAST_SIDE_PX) throw new Refusal("tiny");
    this.photo = shrunk(image, SIDE_PX.kept);
    return { kind: "opened", preview: await createImageBitmap(shrunk(this.photo, SIDE_PX.preview)) };
  }

  private straightened(corners: Quad, { longer, shorter }: Measures): ImageData {
    const { photo, tracker } = this;
    if (!photo) throw new Refusal("bad_frame");
    // The tracker counts from the middle of the first pixel.
    const points = corners.map(([x, y]): Point => [x * photo.width - 0.5, y * photo.height - 0.5]);
    const guess = tracker.straighten(photo, points);
    if (!shorter) return guess;
    const aspect = guess.width > guess.height ? longer / shorter : shorter / longer;
    const believable = Math.abs(Math.log((aspect * guess.height) / guess.width)) < SHAPE_TOLERANCE;
    return believable ? tracker.straighten(photo, points, aspect) : guess;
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
