// How a card, piece, die or board looks, in a form that both the document and a canvas can draw.

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Layer extends Box {
  url: string;
  /** Kept in proportion within its box, and not stretched to fill it. */
  whole?: boolean;
}

/** A line of lettering. `x` is its middle and `y` its baseline. */
export interface Line {
  text: string;
  x: number;
  y: number;
  size: number;
  /** The name of a design token. */
  typeface: "serif" | "sans";
  colour: string;
  /** Set where the line must be squeezed to this width. */
  squeezed?: number;
}

/** Lengths are in any one unit. The layers run from the bottom up, and the lines lie over them all. */
export interface Picture {
  width: number;
  height: number;
  layers: Layer[];
  lines: Line[];
}

export const WEIGHT_OF = { serif: 600, sans: 500 };

/** The size of a die's or a piece's picture. */
export const SMALL = { width: 100, height: 100 };

/** A few letters in the middle of one. */
export function mark(text: string, colour: string): Line {
  const size = text.length > 2 ? 42 : 60;
  return { text, x: 50, y: 50 + size * 0.32, size, typeface: "serif", colour };
}

/** A layer that fills a picture of this size. */
export function filling({ width, height }: Pick<Box, "width" | "height">, url: string): Layer {
  return { x: 0, y: 0, width, height, url };
}

/** The same, drawn here from SVG shapes. */
export function drawing(size: Pick<Box, "width" | "height">, shapes: string): Layer {
  const frame = `width="${size.width}" height="${size.height}" viewBox="0 0 ${size.width} ${size.height}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${shapes}</svg>`;
  return filling(size, `data:image/svg+xml,${encodeURIComponent(svg)}`);
}

/** A maker's colour, if it is one that can stand in an attribute. */
export function safeColour(colour?: string): string | undefined {
  return colour && /^[\w#(),.%/ -]+$/.test(colour) ? colour : undefined;
}
