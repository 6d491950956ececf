// Where every piece lies within its zone, and how it travels there. The flat and 3D views both draw from this.
// Lengths are millimetres with y towards seat 0; angles are degrees anticlockwise, seen from above.
// Everything is a function of public facts, so every screen shows the same table.
import { isFrench } from "../cards/faces";
import { type Footprint, type Piece, radians, type Spot, within, type Zone } from "../world/zones";

export const CARD = { width: 63, height: 88, thickness: 0.4 };
/** A die or a board game's piece, which is then sized to suit its place. */
export const CHIP = { width: 40, height: 40 };

export const extentOf = ({ kind }: Piece) => (kind === "card" ? CARD : CHIP);

export interface Pose extends Spot {
  /** Above the felt. */
  height: number;
}

export interface Placement extends Pose {
  piece: Piece;
  zone: Zone;
  /** Against its extent. */
  size: number;
  faceUp: boolean;
}

export interface FanStyle {
  /** Of the arc on which the cards lie. */
  radius: number;
  rows: number;
}

/** A pose for each moment of a journey, from 0 to 1. */
export type Path = (progress: number) => Pose;

export const THROW_MS = 520;
export const SLIDE_MS = 340;
export const GATHER_MS = 760;

/** How far each row of a fan lies in front of the one behind. */
export const FAN_ROW_STEP = CARD.height * 0.56;

const OPEN_FAN: FanStyle = { radius: 1400, rows: 1 };
export const STRAIGHT: FanStyle = { radius: Infinity, rows: 1 };
/** A playing card is known by its corner; any other needs to be seen whole. */
const WIDEST_STEP = { corner: CARD.width * 0.72, whole: CARD.width * 1.06 };
/**
 * Dice and pieces fill this share of the room that each has, and in a zone that room is no wider than this.
 * One alone on a small square fills more, and a held die is drawn back from the others.
 */
const GRID = { filled: 0.82, widestMm: 54, twist: 14, filledAlone: 0.94, heldBack: 0.14 };
/** Cards in a grid or on squares fill this share of the room that each has. */
const CELL_FILLED = 0.92;
const HELD_OUT = CARD.height * 0.3;
const THROWN = { reach: 47, scatter: 5, twist: 13, arc: 70 };
const PILE = { scatter: 1.2, twist: 3, openTwist: 9 };
const SLIDE_ARC = 8;
/** A zone that is no more oblong than this can be turned any way without touching its neighbours. */
const SQUARISH = 1.5;

export const mix = (from: number, to: number, share: number) => from + (to - from) * share;
const easeOut = (progress: number) => 1 - (1 - progress) ** 3;

/** A number from -1 to 1 that looks random and depends only on its words (FNV-1a, then a final mix). */
function scatter(...words: (string | number | undefined)[]): number {
  let hash = 0x811c9dc5;
  for (const letter of words.join()) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return (hash ^ (hash >>> 13)) / 2 ** 31;
}

function inFan(
  { pieces: cards, width, arrange }: Zone,
  card: Piece,
  index: number,
  { radius, rows }: FanStyle,
): Spot {
  const byCorner = arrange === "fan" && cards.every(({ face }) => !face || isFrench(face));
  const widest = WIDEST_STEP[byCorner ? "corner" : "whole"];
  const perRow = Math.ceil(cards.length / rows);
  const row = Math.floor(index / perRow);
  const inRow = Math.min(perRow, cards.length - row * perRow);
  const step = Math.min(widest, Math.max(width - CARD.width, 0) / Math.max(perRow - 1, 1));
  const x = ((index % perRow) - (inRow - 1) / 2) * step;
  const y =
    (x * x) / (2 * radius) -
    (rows - 1 - row) * FAN_ROW_STEP -
    (card.shown && arrange === "fan" ? HELD_OUT : 0);
  return { x, y, angle: -x / radius / radians(1) };
}

function asThrown(zone: Zone, { id, face, towards }: Piece): Spot {
  const side = { x: 0, y: 0, angle: (towards ?? 180 * scatter(id, "side")) - zone.angle };
  return within(side, {
    x: THROWN.scatter * scatter(id, face, "x"),
    y: THROWN.reach + THROWN.scatter * scatter(id, face, "y"),
    angle: THROWN.twist * scatter(id, face, "angle"),
  });
}

function onPile({ id }: Piece, open: boolean): Spot {
  return {
    x: PILE.scatter * scatter(id, "x"),
    y: PILE.scatter * scatter(id, "y"),
    angle: (open ? PILE.openTwist : PILE.twist) * scatter(id, "angle"),
  };
}

/** Its cards are sized to fit it, so it needs no more room than it was given. */
export const hasCells = ({ arrange }: Pick<Zone, "arrange">) => arrange === "square" || arrange === "grid";

/** As near to upright as the zone can be without covering more ground. */
export function readableAngle(zone: Footprint & Pick<Zone, "arrange">): number {
  const { width, height, angle } = zone;
  if (hasCells(zone)) {
    const symmetry = Math.abs(width - height) < 1 ? 90 : 180;
    return angle - symmetry * Math.round(angle / symmetry);
  }
  if (Math.max(width / height, height / width) < SQUARISH) return 0;
  return Math.cos(radians(angle)) < -0.01 ? angle + 180 : angle;
}

/** The grid in which so many things can be largest, up to `most` times their extent, with the longest rows. */
function gridFor(zone: Zone, count: number, { width, height }: typeof CARD | typeof CHIP, most: number) {
  const scaleWith = (across: number) =>
    Math.min(zone.width / across / width, zone.height / Math.ceil(count / across) / height, most);
  const tried = Array.from({ length: count }, (_, index) => count - index);
  const columns = tried.reduce(
    (best, across) => (scaleWith(across) > scaleWith(best) ? across : best),
    count,
  );
  return { columns, rows: Math.ceil(count / columns), scale: scaleWith(columns) };
}

/** Cards in a grid are read like a page; on a square they lie on one another. */
function cellsOf(zone: Zone): { size: number; spotAt(index: number): Spot } {
  const alone = zone.arrange === "square";
  const count = alone ? 1 : zone.pieces.length;
  const { columns, rows, scale } = gridFor(zone, count, CARD, alone ? Infinity : 1 / CELL_FILLED);
  const spotAt = (index: number) => ({
    x: ((index % columns) - (columns - 1) / 2) * CARD.width * scale,
    y: (Math.floor((index % count) / columns) - (rows - 1) / 2) * CARD.height * scale,
    angle: 0,
  });
  return { size: scale * CELL_FILLED, spotAt };
}

/** Dice and pieces stand side by side, in whichever grid lets them be largest. */
function inGrid(zone: Zone, pieces: Piece[]): Placement[] {
  const count = pieces.length;
  const widest = zone.arrange === "square" ? Infinity : GRID.widestMm;
  const { columns, rows, scale } = gridFor(zone, count, CHIP, widest / CHIP.width);
  const cell = scale * CHIP.width;
  const small = zone.arrange === "square" && count === 1 && cell < GRID.widestMm;
  return pieces.map((piece, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    const held = piece.kind === "die" && Boolean(piece.node.held);
    const tossed = piece.kind === "die" && piece.node.pips !== undefined && !held;
    return {
      x: ((index % columns) - (inRow - 1) / 2) * cell,
      y: (row - (rows - 1) / 2 + (held ? GRID.heldBack : 0)) * cell,
      angle: tossed ? GRID.twist * scatter(piece.id, String(piece.node.pips)) : 0,
      height: 0,
      size: scale * (small ? GRID.filledAlone : GRID.filled),
      faceUp: true,
      piece,
      zone,
    };
  });
}

/** The pieces of a zone, relative to the zone's own middle and angle, from the bottom up. */
export function arrangeZone(zone: Zone, fan: FanStyle = OPEN_FAN): Placement[] {
  const cards = zone.pieces.filter(({ kind }) => kind === "card");
  const ofCards = { ...zone, pieces: cards };
  const cells = hasCells(zone) ? cellsOf(ofCards) : undefined;
  const placed = cards.map((piece, index) => {
    const faceUp = piece.face !== undefined && (piece.shown || !zone.faceDown);
    const spots: Record<string, () => Spot> = {
      fan: () => inFan(ofCards, piece, index, fan),
      row: () => inFan(ofCards, piece, index, STRAIGHT),
      thrown: () => asThrown(zone, piece),
    };
    const spot = cells?.spotAt(index) ?? spots[zone.arrange]?.() ?? onPile(piece, faceUp);
    const beneath = zone.arrange === "grid" ? 0 : index;
    return { ...spot, height: beneath * CARD.thickness, size: cells?.size ?? 1, faceUp, piece, zone };
  });
  const others = inGrid(
    zone,
    zone.pieces.filter(({ kind }) => kind !== "card"),
  );
  return [...placed, ...others.map((other) => ({ ...other, height: cards.length * CARD.thickness }))];
}

/** Every card, relative to the middle of the table. */
export function arrangeTable(zones: Zone[]): Placement[] {
  return zones.flatMap((zone) => arrangeZone(zone).map((placed) => ({ ...placed, ...within(zone, placed) })));
}

function travel(from: Pose, to: Pose, arc: number, extraTurn: number): Path {
  const shortestTurn = ((((to.angle - from.angle) % 360) + 540) % 360) - 180;
  return (progress) => {
    const covered = easeOut(progress);
    return {
      x: mix(from.x, to.x, covered),
      y: mix(from.y, to.y, covered),
      angle: to.angle - (shortestTurn + extraTurn) * (1 - covered),
      height: mix(from.height, to.height, covered) + arc * 4 * covered * (1 - covered),
    };
  };
}

/** A card dealt, sorted or put back: low and straight. */
export function slidePath(from: Pose, to: Pose): Path {
  return travel(from, to, SLIDE_ARC, 0);
}

/** A card played or a die rolled: up, once round in a direction of its own, and down. */
export function throwPath(from: Pose, to: Pose, { id, face }: Piece): Path {
  return travel(from, to, THROWN.arc, scatter(id, face, "spin") < 0 ? -360 : 360);
}

/** A trick taken: drawn to its winner first, so that all can see whose it is, and then put away. */
export function gatherPath(from: Pose, winner: Pose, to: Pose): Path {
  const drawnIn = slidePath(from, winner);
  const putAway = slidePath(winner, to);
  return (progress) => (progress < 0.5 ? drawnIn(progress * 2) : putAway(progress * 2 - 1));
}

/** How a card gets from one place to the next, and in how many milliseconds. `winner` has just taken a trick. */
export function routeOf(
  from: Pose & Pick<Placement, "piece" | "zone">,
  to: Pose & Pick<Placement, "piece" | "zone">,
  winner?: Spot,
): [Path, number] {
  const [wasThrown, isThrown] = [from, to].map(({ zone }) => zone.arrange === "thrown");
  const rolled = to.piece.roll !== undefined && to.piece.roll !== from.piece.roll;
  if (rolled || (isThrown && !wasThrown)) return [throwPath(from, to, to.piece), THROW_MS];
  if (wasThrown && !isThrown && winner)
    return [gatherPath(from, { ...winner, height: from.height }, to), GATHER_MS];
  return [slidePath(from, to), SLIDE_MS];
}
