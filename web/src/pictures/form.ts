// The words on a lettered board: each square's name, and beside it what is written or pencilled there.
import type { Tokens } from "../styles/tokens";
import type { WorldNode } from "../world/tree";
import type { Box, Line } from "./picture";

/** As shares of a square: where each part's middle is, and how large its type is against the height. */
const NAME = { across: 0.37, room: 0.68, size: 0.46 };
const FIGURE = { across: 0.87, size: 0.46 };
const BASELINE = 0.66;
const LETTER_WIDTH = 0.43;
const FAINT = "#a39a86";

export function formLines(node: WorldNode, box: Box, name: string, token: Tokens): Line[] {
  const written = (value: unknown) => (value === undefined || value === "" ? undefined : String(value));
  const [figure, pencil] = [written(node.figure), written(node.pencil)];
  const y = box.y + BASELINE * box.height;
  const [size, room] = [NAME.size * box.height, NAME.room * box.width];
  const title: Line = {
    text: name,
    x: box.x + NAME.across * box.width,
    y,
    size,
    typeface: "serif",
    colour: token(figure === undefined ? "ink" : "ink-soft"),
    squeezed: name.length * size * LETTER_WIDTH > room ? room : undefined,
  };
  const text = figure ?? (Number(pencil) > 0 ? `+${pencil}` : pencil);
  if (text === undefined) return [title];
  const colour = figure !== undefined ? token("pen") : pencil === "0" ? FAINT : token("green");
  const x = box.x + FIGURE.across * box.width;
  return [title, { text, x, y, size: FIGURE.size * box.height, typeface: "sans", colour }];
}
