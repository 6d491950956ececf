// Where every card lies within its zone, and how it travels there. The flat and 3D views both draw from this.
// Lengths are millimetres with y towards seat 0; angles are degrees anticlockwise, seen from above.
// Everything is a function of public facts, so every screen shows the same table.
import type { Card, Spot, Zone } from "../world/zones";

export const CARD = { width: 63, height: 88, thickness: 0.4 };

export interface Pose extends Spot {
  /** Above the felt. */
  height: number;
}

export interface Placement extends Pose {
  card: Card;
  zone: Zone;
  faceUp: boolean;
}

export interface FanStyle {
  /** Of the arc on which the cards lie. */
  radius: number;
  /** Cards that would be closer than this go into more rows. */
  leastStep: number;
}

/** A pose for each moment of a journey, from 0 to 1. */
export type Path = (progress: number) => Pose;

export const THROW_MS = 520;
export const SLIDE_MS = 340;
export const GATHER_MS = 760;

/** How far each row of a fan lies in front of the one behind. */
export const FAN_ROW_STEP = CARD.height * 0.56;

const OPEN_FAN: FanStyle = { radius: 1400, leastStep: 0 };
const WIDEST_FAN_STEP = CARD.width * 0.72;
const HELD_OUT = CARD.height * 0.3;
const THROWN = { reach: 47, scatter: 5, twist: 13, arc: 70 };
const PILE = { scatter: 1.2, twist: 3 };
const SLIDE_ARC = 8;

export const radians = (degrees: number) => (degrees * Math.PI) / 180;
export const mix = (from: number, to: number, share: number) => from + (to - from) * share;
const easeOut = (progress: number) => 1 - (1 - progress) ** 3;

/** A spot given relative to a frame, in the frame's own surroundings. */
export function within(frame: Spot, { x, y, angle }: Spot): Spot {
  const cos = Math.cos(radians(frame.angle));
  const sin = Math.sin(radians(frame.angle));
  return { x: frame.x + x * cos + y * sin, y: frame.y - x * sin + y * cos, angle: frame.angle + angle };
}

/** A number from -1 to 1 that looks random and depends only on its words (FNV-1a, then a final mix). */
function scatter(...words: (string | number | undefined)[]): number {
  let hash = 0x811c9dc5;
  for (const letter of words.join()) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return (hash ^ (hash >>> 13)) / 2 ** 31;
}

export function fanRows(count: number, width: number, leastStep: number): number {
  const mostInRow = leastStep > 0 ? Math.floor(Math.max(width - CARD.width, 0) / leastStep) + 1 : count;
  return Math.max(Math.ceil(count / Math.max(mostInRow, 1)), 1);
}

function inFan({ cards, width }: Zone, card: Card, index: number, { radius, leastStep }: FanStyle): Spot {
  const rows = fanRows(cards.length, width, leastStep);
  const perRow = Math.ceil(cards.length / rows);
  const row = Math.floor(index / perRow);
  const inRow = Math.min(perRow, cards.length - row * perRow);
  const step = Math.min(WIDEST_FAN_STEP, Math.max(width - CARD.width, 0) / Math.max(perRow - 1, 1));
  const x = ((index % perRow) - (inRow - 1) / 2) * step;
  const y = (x * x) / (2 * radius) - (rows - 1 - row) * FAN_ROW_STEP - (card.shown ? HELD_OUT : 0);
  return { x, y, angle: -x / radius / radians(1) };
}

function asThrown(zone: Zone, { id, face, towards }: Card): Spot {
  const side = { x: 0, y: 0, angle: (towards ?? 180 * scatter(id, "side")) - zone.angle };
  return within(side, {
    x: THROWN.scatter * scatter(id, face, "x"),
    y: THROWN.reach + THROWN.scatter * scatter(id, face, "y"),
    angle: THROWN.twist * scatter(id, face, "angle"),
  });
}

function onPile({ id }: Card): Spot {
  return {
    x: PILE.scatter * scatter(id, "x"),
    y: PILE.scatter * scatter(id, "y"),
    angle: PILE.twist * scatter(id, "angle"),
  };
}

/** The cards of a zone, relative to the zone's own middle and angle, from the bottom up. */
export function arrangeZone(zone: Zone, fan: FanStyle = OPEN_FAN): Placement[] {
  const spotFor = (card: Card, index: number) => {
    if (zone.arrange === "fan") return inFan(zone, card, index, fan);
    return zone.arrange === "thrown" ? asThrown(zone, card) : onPile(card);
  };
  return zone.cards.map((card, index) => ({
    ...spotFor(card, index),
    height: index * CARD.thickness,
    faceUp: card.face !== undefined && !zone.faceDown,
    card,
    zone,
  }));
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

/** A card played: up, once round in a direction of its own, and down. */
export function throwPath(from: Pose, to: Pose, { id, face }: Card): Path {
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
  from: Pose & { zone: Zone },
  to: Pose & Pick<Placement, "card" | "zone">,
  winner?: Spot,
): [Path, number] {
  const [wasThrown, isThrown] = [from, to].map(({ zone }) => zone.arrange === "thrown");
  if (isThrown && !wasThrown) return [throwPath(from, to, to.card), THROW_MS];
  if (wasThrown && !isThrown && winner)
    return [gatherPath(from, { ...winner, height: from.height }, to), GATHER_MS];
  return [slidePath(from, to), SLIDE_MS];
}
