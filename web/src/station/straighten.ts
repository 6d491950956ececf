// Cuts the table out of a camera's picture, as if seen from straight above.
import { type Quad, squareTo } from "../real/homography";

type Pixels = Pick<ImageData, "width" | "height" | "data">;

const CHANNELS = 4;

/** Fills `flat` with what lies within the quad, and leaves alone whatever part of that the camera does not see. */
export function straighten({ width, height, data }: Pixels, table: Quad, flat: Pixels): void {
  const { a, b, c, d, e, f, g, h } = squareTo(table);
  const blend = (at: number, share: number) =>
    (data[at] ?? 0) * (1 - share) + (data[at + CHANNELS] ?? 0) * share;
  for (let row = 0; row < flat.height; row++) {
    const v = (row + 0.5) / flat.height;
    for (let column = 0; column < flat.width; column++) {
      const u = (column + 0.5) / flat.width;
      const depth = g * u + h * v + 1;
      const x = (a * u + b * v + c) / depth;
      const y = (d * u + e * v + f) / depth;
      if (!(depth > 0 && x >= 0 && y >= 0 && x < width - 1 && y < height - 1)) continue;
      const from = CHANNELS * (Math.floor(y) * width + Math.floor(x));
      const to = CHANNELS * (row * flat.width + column);
      const across = x - Math.floor(x);
      const down = y - Math.floor(y);
      for (let channel = 0; channel < CHANNELS; channel++) {
        flat.data[to + channel] =
          blend(from + channel, across) * (1 - down) +
          blend(from + channel + CHANNELS * width, across) * down;
      }
    }
  }
}
