// Opening a phone's photo in a worker, and making it smaller.
import { Refusal } from "feltwork-tracker";

/** Past a phone's largest photos. */
const MOST = { bytes: 60e6, pixels: 110e6 };

/** Gives `use` the photo, upright by its EXIF orientation. Undefined for a file that is no picture. Throws a `Refusal`. */
export async function withPhoto<Result>(
  file: Blob,
  use: (photo: ImageBitmap) => Promise<Result>,
): Promise<Result | undefined> {
  if (file.size > MOST.bytes) throw new Refusal("huge");
  const photo = await createImageBitmap(file).catch(() => undefined);
  if (!photo) return undefined;
  try {
    if (photo.width * photo.height > MOST.pixels) throw new Refusal("huge");
    return await use(photo);
  } finally {
    photo.close();
  }
}

/** With no longer a side than `side`. */
export function shrunk(image: ImageBitmap | OffscreenCanvas, side: number): OffscreenCanvas {
  const scale = Math.min(1, side / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  const brush = canvas.getContext("2d", { willReadFrequently: true });
  if (brush) brush.imageSmoothingQuality = "high";
  brush?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}
