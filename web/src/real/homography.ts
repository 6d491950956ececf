// The perspective map from the unit square onto a quad (Heckbert's square-to-quad).

export type Corner = [x: number, y: number];
/** Clockwise from the top left. */
export type Quad = [Corner, Corner, Corner, Corner];

/** It takes (u, v) to (a u + b v + c, d u + e v + f), each divided by g u + h v + 1. */
export function squareTo([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]: Quad) {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - (x3 - x2) * skewY) / determinant;
  const h = ((x1 - x2) * skewY - skewX * (y1 - y2)) / determinant;
  const [a, b] = [x1 - x0 + g * x1, x3 - x0 + h * x3];
  const [d, e] = [y1 - y0 + g * y1, y3 - y0 + h * y3];
  return { a, b, c: x0, d, e, f: y0, g, h };
}
