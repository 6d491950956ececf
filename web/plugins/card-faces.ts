// Draws a card with corner indices large enough for a phone. Cards are 240 by 336 about the origin.
import type { Deck } from "./kennard";

const IVORY = "#fdfaf0";
const BRASS = "#c9a24d";
const RED = "#bf1f2a";
const BLACK = "#1b1b20";

export const INKS: Record<string, Record<string, string>> = {
  two: { S: BLACK, H: RED, D: RED, C: BLACK },
  four: { S: BLACK, H: RED, D: "#1559b8", C: "#11753a" },
};

/** The package's primaries, softened to sit on ivory and felt. */
const FIGURE_INKS = { '"#44F"': '"#2a4577"', '"red"': `"${RED}"`, '"#FC4"': '"#e9bb4f"' };

/** For each number, the heights of its pips in the two side columns and in the middle one. */
const PIPS: Record<string, { sides: number[]; middle: number[] }> = {
  2: { sides: [], middle: [-62, 62] },
  3: { sides: [], middle: [-78, 0, 78] },
  4: { sides: [-62, 62], middle: [] },
  5: { sides: [-72, 72], middle: [0] },
  6: { sides: [-78, 0, 78], middle: [] },
  7: { sides: [-88, 0, 88], middle: [-44] },
  8: { sides: [-88, 0, 88], middle: [-44, 44] },
  9: { sides: [-108, -38, 38, 108], middle: [0] },
  10: { sides: [-108, -32, 32, 108], middle: [-70, 70] },
};
const PIP_COLUMN = 24;
const PIP_SIZE = 39;
/** Where a pip has most room for a rank. */
const BADGE_RANK_Y: Record<string, number> = { H: -16, C: 2 };

function card(contents: string): string {
  return (
    '<svg xmlns="http://www.w3.org/2000/svg" width="240" height="336" viewBox="-120 -168 240 336">' +
    `<rect x="-120" y="-168" width="240" height="336" rx="16" fill="${IVORY}"/>${contents}</svg>`
  );
}

function twice(contents: string): string {
  return `${contents}<g transform="rotate(180)">${contents}</g>`;
}

function pip(x: number, y: number, size: number): string {
  return `<use href="#pip" transform="translate(${x} ${y}) scale(${((y > 0 ? -1 : 1) * size) / 1000})"/>`;
}

function middle(deck: Deck, rank: string, suit: string): string {
  if (rank === "A") return pip(0, 0, 124);
  const pips = PIPS[rank];
  if (pips) {
    const sides = pips.sides.map((y) => pip(-PIP_COLUMN, y, PIP_SIZE) + pip(PIP_COLUMN, y, PIP_SIZE));
    return [...sides, ...pips.middle.map((y) => pip(0, y, PIP_SIZE))].join("");
  }
  const figure = Object.entries(FIGURE_INKS).reduce(
    (svg, [from, to]) => svg.replaceAll(from, to),
    deck.figure(rank, suit),
  );
  // The frame steps round the two indices.
  const frame = "M-44-142H90V14H44V142H-90V-14H-44Z";
  return (
    `<clipPath id="frame"><path d="${frame}"/></clipPath>` +
    `<g clip-path="url(#frame)"><g transform="scale(1.09)">${figure}</g></g>` +
    `<path d="${frame}" fill="none" stroke="${BRASS}" stroke-width="2" stroke-linejoin="round"/>`
  );
}

export function drawFace(deck: Deck, rank: string, suit: string, ink: string): string {
  const letter =
    `<path d="${deck.rank(rank)}" transform="translate(-80 -120) scale(.078 .066)" fill="none" ` +
    `stroke="${ink}" stroke-width="135" stroke-linecap="round" stroke-linejoin="round"/>`;
  const sign = `<defs><path id="pip" d="${deck.suit(suit)}" fill="${ink}"/></defs>`;
  return card(sign + middle(deck, rank, suit) + twice(letter + pip(-80, -49, 58)));
}

/** A face with no index, which a camera does not read: the rank is cut out of one large pip. */
export function drawBadge(deck: Deck, rank: string, suit: string, ink: string): string {
  const y = BADGE_RANK_Y[suit] ?? 0;
  return card(
    `<g fill="${ink}"><path d="${deck.suit(suit)}" transform="scale(.235)"/><circle cy="${y}" r="56"/></g>` +
      `<path d="${deck.rank(rank)}" transform="translate(0 ${y}) scale(.09 .085)" fill="none" ` +
      `stroke="${IVORY}" stroke-width="135" stroke-linecap="round" stroke-linejoin="round"/>`,
  );
}

export function drawBack(): string {
  const panel = 'x="-106" y="-154" width="212" height="308" rx="8"';
  return card(
    '<pattern id="lattice" width="28" height="28" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">' +
      `<path d="M0 0H28V28H0Z" fill="none" stroke="${BRASS}" stroke-opacity=".55" stroke-width="2"/>` +
      `<circle cx="14" cy="14" r="2.5" fill="${BRASS}" fill-opacity=".7"/></pattern>` +
      `<rect ${panel} fill="#7c1f2a"/><rect ${panel} fill="url(#lattice)"/>` +
      `<path d="M0-72 52 0 0 72-52 0Z" fill="#7c1f2a" stroke="${BRASS}" stroke-width="4"/>` +
      `<path d="M0-36 26 0 0 36-26 0Z" fill="${BRASS}"/>`,
  );
}
