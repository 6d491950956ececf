// How a die looks. It is blank while its pips are hidden, as before its first roll.
import { numberOf, type WorldNode } from "../world/tree";
import { drawing, type Line, mark, type Picture, SMALL } from "./picture";

/** Where the pips of a die lie, in a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const TWENTY_FIGURE = 31;

export const isTwentySided = ({ kind, sides }: WorldNode) => kind === "die" && sides === 20;

/** An icosahedron from above: its top face, and the nine round it in the shade. */
function twentySided(colour: string): string {
  return (
    `<path d="M50 0l43.3 25v50L50 100 6.7 75V25z" fill="${colour}"/>` +
    '<path d="M6.7 25L50 19.1 23.2 65.5zM50 0l43.3 25L50 19.1z" fill="#4a2b18" opacity=".1"/>' +
    '<path d="M93.3 25L76.8 65.5 50 19.1zM6.7 25l16.5 40.5L6.7 75zM23.2 65.5h53.6L50 100z" fill="#4a2b18" opacity=".2"/>' +
    '<path d="M93.3 25v50L50 100l26.8-34.5zM6.7 75l16.5-9.5L50 100z" fill="#4a2b18" opacity=".36"/>' +
    '<path d="M50 19.1l26.8 46.4H23.2zM50 0v19.1L6.7 25l16.5 40.5L50 100l26.8-34.5L93.3 25 50 19.1M6.7 75l16.5-9.5M93.3 75' +
    'l-16.5-9.5" fill="none" stroke="#7d5a14" stroke-opacity=".55" stroke-width="1.2" stroke-linejoin="round"/>'
  );
}

export function diePicture(node: WorldNode, colour: string, ink: string): Picture {
  const pips = numberOf(node, "pips");
  const figures = pips === undefined ? [] : [mark(String(pips), ink)];
  if (isTwentySided(node)) {
    const onTopFace = (line: Line): Line => ({ ...line, y: 62, size: TWENTY_FIGURE, typeface: "sans" });
    return { ...SMALL, layers: [drawing(SMALL, twentySided(colour))], lines: figures.map(onTopFace) };
  }
  const spots = (numberOf(node, "sides") ?? PIPS.length) <= PIPS.length ? PIPS[(pips ?? 0) - 1] : undefined;
  const dots = (spots ?? []).map(
    (at) => `<circle cx="${26 + 24 * (at % 3)}" cy="${26 + 24 * Math.floor(at / 3)}" r="9.5"/>`,
  );
  const shapes = `<rect width="100" height="100" rx="18" fill="${colour}"/><g fill="${ink}">${dots.join("")}</g>`;
  return { ...SMALL, layers: [drawing(SMALL, shapes)], lines: spots ? [] : figures };
}
