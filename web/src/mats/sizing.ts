// A picture's real size, from the sides that its owner has measured and the shape that its corners show.
import type { Size } from "feltwork-tracker";

/** In millimetres, whichever way up the thing is. */
export interface Sides {
  longer: number;
  shorter: number;
}

/** Either side, both or neither. */
export type Measures = Partial<Sides>;

export const MM_PER_CM = 10;
/** The widths that the host takes. */
export const SIDE_MM = { min: 50, max: 5000 };
/** A magazine's. */
const USUAL_LONGER_MM = 300;
/** How far measured sides may be from a shape that is known, and from one that is estimated from perspective. */
const TOLERANCE = { exact: 0.02, estimated: 0.1 };

export function sidesOf({ width, height }: Size): Sides {
  return { longer: Math.max(width, height), shorter: Math.min(width, height) };
}

/** A thing of this shape, as large as its longer side says, or else its shorter. */
export function sizeWith(shape: Size, { longer, shorter }: Measures): Size {
  const sides = sidesOf(shape);
  const scale = shorter && !longer ? shorter / sides.shorter : (longer ?? USUAL_LONGER_MM) / sides.longer;
  return { width: Math.round(shape.width * scale), height: Math.round(shape.height * scale) };
}

/**
 * The width over the height that a picture is to have, or undefined if its measures contradict the shape shown.
 * A stretch of 2% leans the table by degrees, so only two measured sides replace a shape, and never an exact one.
 */
export function aspectWith(shown: Size, exact: boolean, { longer, shorter }: Measures): number | undefined {
  const aspect = shown.width / shown.height;
  if (!longer || !shorter) return aspect;
  const measured = aspect > 1 ? longer / shorter : shorter / longer;
  if (Math.abs(Math.log(measured / aspect)) > TOLERANCE[exact ? "exact" : "estimated"]) return undefined;
  return exact ? aspect : measured;
}
