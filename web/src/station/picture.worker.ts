// Makes the JPEG of the table off the page's thread, so that reading the cards does not wait for it.
import type { Quad } from "../real/homography";
import { straighten } from "./straighten";

export interface Shot {
  frame: ImageBitmap;
  table: Quad;
}

/** Square whatever the table's shape: the screen stretches it back. */
const SIDE_PX = 720;
const QUALITY = 0.7;
/** Where the table runs out of the camera's sight. */
const UNSEEN = "#123524";

function brushFor(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const brush = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!brush) throw new Error("A worker cannot draw in this browser");
  return brush;
}

async function develop({ frame, table }: Shot): Promise<Blob> {
  const { width, height } = frame;
  const whole = brushFor(width, height);
  whole.drawImage(frame, 0, 0);
  frame.close();
  const print = brushFor(SIDE_PX, SIDE_PX);
  print.fillStyle = UNSEEN;
  print.fillRect(0, 0, SIDE_PX, SIDE_PX);
  const flat = print.getImageData(0, 0, SIDE_PX, SIDE_PX);
  straighten(whole.getImageData(0, 0, width, height), table, flat);
  print.putImageData(flat, 0, 0);
  return print.canvas.convertToBlob({ type: "image/jpeg", quality: QUALITY });
}

addEventListener("message", async ({ data }: MessageEvent<Shot>) => {
  postMessage(await develop(data).catch(() => undefined));
});
