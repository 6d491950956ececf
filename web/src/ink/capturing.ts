// A worker's side of turning a picture into a level.
import type { Drawing, PageOptions, Source, Tracker } from "feltwork-tracker";
import { FORMAT, type Level, movedShapes } from "./levels";

export interface Capture {
  verdict: Drawing["verdict"];
  /** None if there was no shape. */
  level?: Level;
}

/** The first that leaves room in a level for the shapes is used. */
const JPEG = { qualities: [0.88, 0.6, 0.3], mostBytes: 500_000 };

async function base64Of(picture: ImageData): Promise<string | undefined> {
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  canvas.getContext("2d")?.putImageData(picture, 0, 0);
  for (const quality of JPEG.qualities) {
    const file = await canvas.convertToBlob({ type: "image/jpeg", quality });
    if (file.size > JPEG.mostBytes) continue;
    return btoa(
      Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""),
    );
  }
  return undefined;
}

export async function capture(tracker: Tracker, source: Source, options?: PageOptions): Promise<Capture> {
  const { verdict, shapes, picture } = await tracker.sketch.capture(source, options);
  if (shapes.length === 0) return { verdict: verdict === "no_page" ? verdict : "blank" };
  const { width, height } = picture;
  // The tracker counts from the middle of the first pixel, and a level from its corner.
  const placed = movedShapes(shapes, ([x, y]) => [x + 0.5, y + 0.5]);
  return {
    verdict,
    level: { format: FORMAT, width, height, shapes: placed, picture: await base64Of(picture) },
  };
}
