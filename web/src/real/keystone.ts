// Where a projector's picture of the table has its corners pulled, so that it lands square on the real one.
import { createStore, keptStore } from "../device/store";
import { clamp } from "../flat/sprites";

/** As shares of the picture's width and height. */
export type Corner = [x: number, y: number];
/** Clockwise from the top left. */
export type Quad = [Corner, Corner, Corner, Corner];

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

/** The CSS transform, about the top left, that takes a box's corners to the quad's (Heckbert's square-to-quad). */
export function transformTo(
  [[x0, y0], [x1, y1], [x2, y2], [x3, y3]]: Quad,
  width: number,
  height: number,
): string {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - (x3 - x2) * skewY) / determinant;
  const h = ((x1 - x2) * skewY - skewX * (y1 - y2)) / determinant;
  const columns = [
    [x1 - x0 + g * x1, ((y1 - y0 + g * y1) * height) / width, 0, g / width],
    [((x3 - x0 + h * x3) * width) / height, y3 - y0 + h * y3, 0, h / height],
    [0, 0, 1, 0],
    [x0 * width, y0 * height, 0, 1],
  ];
  return `matrix3d(${columns.flat().join()})`;
}
