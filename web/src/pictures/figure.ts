// A piece with a gauge: its picture on its colour, with its number at the foot and a rim that darkens as that falls.
import type { Tokens } from "../styles/tokens";
import { drawing, type Picture, SMALL } from "./picture";

interface Figure {
  colour: string;
  url?: string;
  value: number;
  most: number;
  dimmed: boolean;
  /** The addresses of small pictures for its shoulders. */
  badges: string[];
}

const PORTRAIT = { x: 13, y: 9, width: 74, height: 74 };
const RIM = { radius: 44, width: 11 };
const SHOULDERS = [60, 0].map((x) => ({ x, y: 0, width: 40, height: 40 }));
const DARK = "#1a1410";
const LOW_SHARE = 0.5;
const NUMBER = { x: 50, y: 94, size: 29 };

export function figurePicture({ colour, url, value, most, dimmed, badges }: Figure, token: Tokens): Picture {
  const share = Math.max(0, Math.min(1, value / most));
  const rim = `cx="50" cy="50" r="${RIM.radius}" fill="none" stroke-width="${RIM.width}"`;
  const lost = `pathLength="1" stroke-dasharray="${(1 - share).toFixed(2)} 1" transform="rotate(-90 50 50)"`;
  const over =
    `<circle ${rim} stroke="${colour}"/><circle ${rim} stroke="${DARK}" ${lost}/>` +
    `<g fill="none" stroke="${DARK}" stroke-width="2"><circle cx="50" cy="50" r="49"/><circle cx="50" cy="50" r="38.5"/></g>` +
    (dimmed ? '<circle cx="50" cy="50" r="50" fill="#14100c" opacity=".42"/>' : "") +
    `<path d="M27 94.4V80q0-11 11-11h24q11 0 11 11v14.4a50 50 0 0 1-46 0z" fill="${share > LOW_SHARE ? DARK : token("red")}"/>`;
  return {
    ...SMALL,
    layers: [
      drawing(SMALL, `<circle cx="50" cy="50" r="49" fill="${colour}"/>`),
      ...(url ? [{ ...PORTRAIT, url, whole: true }] : []),
      drawing(SMALL, over),
      ...SHOULDERS.flatMap((box, at) => (badges[at] ? { ...box, url: badges[at], whole: true } : [])),
    ],
    lines: [{ ...NUMBER, text: String(value), typeface: "sans", colour: token("ivory") }],
  };
}
