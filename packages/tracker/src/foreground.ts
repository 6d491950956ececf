// What has come between a fixed camera and its table.
import { doublesAt, type Module } from "./module.js";
import type { Size } from "./results.js";

/** The frame, reduced to at most 320 a side. */
export interface Mask extends Size {
  /** A byte a pixel, by rows from the top: 255 where the frame is not background, and elsewhere 0. */
  data: Uint8Array;
}

export interface Foreground {
  /** Of things that lie still. Each is convex, as x, y, x, y and so on in the frame's pixels. */
  outlines: number[][];
  mask: Mask;
}

/** A copy, which the module's next call leaves alone. */
export function foregroundIn(module: Module, count: number): Foreground {
  const outlines = Array.from({ length: count }, (_, index) =>
    doublesAt(module, module.foreground_outline(index), 2 * module.foreground_outline_points(index)),
  );
  const width = module.foreground_mask_width();
  const height = module.foreground_mask_height();
  const data = new Uint8Array(module.memory.buffer, module.foreground_mask(), width * height).slice();
  return { outlines, mask: { width, height, data } };
}
