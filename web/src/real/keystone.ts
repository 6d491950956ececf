// Where a projector's picture of the table has its corners pulled, so that it lands square on the real one.
import { createStore, keptStore } from "../device/store";
import { clamp } from "../flat/sprites";
import { type Corner, type Quad, squareTo } from "./homography";

/** Corners are in shares of the picture's width and height. */
export const SQUARE: Quad = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** Under a quarter, so that the picture can never fold over. */
const FURTHEST = 0.24;

export const keystone = keptStore<Quad>("keystone", SQUARE);

/** The corner that is being moved, while the picture is being fitted. */
export const fittedCorner = createStore<number | undefined>(undefined);

export function moveCorner(index: number, [across, down]: Corner): void {
  const quad: Quad = [...keystone.get()];
  const [[x, y] = [0, 0], [homeX, homeY] = [0, 0]] = [quad[index], SQUARE[index]];
  const near = (value: number, home: number) => clamp(value, home - FURTHEST, home + FURTHEST);
  quad[index] = [near(x + across, homeX), near(y + down, homeY)];
  keystone.set(quad);
}

/** The CSS transform, about the top left, that takes a box's corners to the quad's. */
export function transformTo(quad: Quad, width: number, height: number): string {
  const { a, b, c, d, e, f, g, h } = squareTo(quad);
  const columns = [
    [a, (d * height) / width, 0, g / width],
    [(b * width) / height, e, 0, h / height],
    [0, 0, 1, 0],
    [c * width, f * height, 0, 1],
  ];
  return `matrix3d(${columns.flat().join()})`;
}
