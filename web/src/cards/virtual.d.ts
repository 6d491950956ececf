declare module "virtual:card-art" {
  /** Holds `back.svg`, `two/FACE.svg` and `four/FACE.svg`. */
  export const folder: string;
  /** Each suit's outline, in a box from -500 to 500. */
  export const suitPaths: Record<string, string>;
}
