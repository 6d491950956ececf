// Letters a card in the viewer's language. Widths are estimated, so that no font has to be loaded first.
import type { Tokens } from "../styles/tokens";
import { drawing, filling, type Line, type Picture } from "./picture";

export const CARD_PICTURE = { width: 240, height: 336 };

const MIDDLE = CARD_PICTURE.width / 2;
/** The usual width of a letter, against the type's size. */
const LETTER = { serif: 0.47, sans: 0.56 };
const ROOM = 196;
const PLATE = { x: 14, y: 14, width: 212, height: 54, size: 42, baseline: 54 };
const TITLE = { size: 46, top: 62, mostLines: 3 };
const HELP = { size: 23, foot: 304, mostLines: 5 };
/** A name this short is set as a playing card's rank is: in the corner, and large in the middle. */
const RANK = { mostLetters: 3, corner: 54, middle: 124 };
const LEADING = 1.15;

/** Breaks a text between words. What does not fit in the last line is cut. */
export function wrap(text: string, letters: number, mostLines: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(/\s+/).filter(Boolean)) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < letters) lines.splice(-1, 1, `${last} ${word}`);
    else lines.push(word);
  }
  return lines.length > mostLines ? [...lines.slice(0, mostLines - 1), `${lines[mostLines - 1]}…`] : lines;
}

function line(text: string, y: number, wished: number, typeface: Line["typeface"], colour: string): Line {
  const fitting = ROOM / ([...text].length * LETTER[typeface]);
  const size = Math.max(Math.min(wished, fitting), wished * 0.8);
  return { text, x: MIDDLE, y, size, typeface, colour, squeezed: fitting < size ? ROOM : undefined };
}

/** The maker's picture, with the card's name on a plate at its head. */
export function illustratedCard(url: string, name: string, token: Tokens): Picture {
  const { x, y, width, height, size, baseline } = PLATE;
  const plate =
    `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="8" ` +
    `fill="${token("ivory")}" stroke="${token("brass")}" stroke-width="3"/>`;
  return {
    ...CARD_PICTURE,
    layers: [filling(CARD_PICTURE, url), drawing(CARD_PICTURE, plate)],
    lines: [line(name, baseline, size, "serif", token("ink"))],
  };
}

/** A card with no picture: its name, and what it does. */
export function ivoryCard(name: string, help: string, token: Tokens): Picture {
  const ink = token("ink");
  const short = [...name].length <= RANK.mostLetters;
  const said = wrap(help, ROOM / (HELP.size * LETTER.sans) + 1, HELP.mostLines);
  const helpLines = said.map((text, index) => {
    const y = HELP.foot - (said.length - 1 - index) * HELP.size * LEADING;
    return line(text, y, HELP.size, "sans", token("ink-soft"));
  });
  const nameLines = short
    ? [
        { ...line(name, 66, RANK.corner, "serif", ink), x: 34 + 9 * name.length },
        line(name, help ? 168 : 212, RANK.middle, "serif", ink),
      ]
    : wrap(name, ROOM / (TITLE.size * LETTER.serif) + 1, TITLE.mostLines).map((text, index) =>
        line(text, TITLE.top + index * TITLE.size, TITLE.size, "serif", ink),
      );
  const brass = token("brass");
  const ornament = short || help ? "" : `<path d="M120 186l26 36-26 36-26-36z" fill="${brass}"/>`;
  const border = `<rect x="11" y="11" width="218" height="314" rx="9" fill="none" stroke="${brass}" stroke-width="3"/>`;
  return {
    ...CARD_PICTURE,
    layers: [drawing(CARD_PICTURE, border + ornament)],
    lines: [...nameLines, ...helpLines],
  };
}
