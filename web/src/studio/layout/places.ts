// Where a game's objects lie, in millimetres from the middle of the table, and how a drag or a key changes that.
import type { Point } from "../rules/positions";
import { valueIn, type XmlElement } from "../xml/document";

export interface Place extends Point {
  /** In degrees anticlockwise. */
  angle: number;
  width: number;
  height: number;
}

export type Grip = "move" | "size" | "turn";

const GRID_MM = 5;
const ANGLE_STEP = 15;
const LEAST_MM = 10;

/** The kinds that lie on the table, each with the size that it is drawn at unless it has its own. */
const SIZES = new Map([
  ["zone", { width: 63, height: 88 }],
  ["board", { width: 240, height: 240 }],
  ["sheet", { width: 110, height: 140 }],
  ["player", { width: 110, height: 30 }],
]);
const SMALL = { width: 28, height: 28 };

export const isResizable = ({ name }: XmlElement) => SIZES.has(name) && name !== "player";

export const liesOnTable = (kind: string) => SIZES.has(kind);

/** Missing for what has no place, or one that code works out. */
export function placeOf(element: XmlElement): Place | undefined {
  if (!SIZES.has(element.name) && valueIn(element, "x") === undefined) return undefined;
  const usual = SIZES.get(element.name) ?? SMALL;
  const read = (name: string, otherwise = 0) => Number(valueIn(element, name) ?? otherwise);
  const place = {
    x: read("x"),
    y: read("y"),
    angle: read("angle"),
    width: read("width", usual.width),
    // A body's height is up from the table.
    height: read(element.name === "body" ? "depth" : "height", usual.height),
  };
  return Object.values(place).every(Number.isFinite) ? place : undefined;
}

/** How far round the table each copy of an object is carried, in degrees anticlockwise. */
export function copiesOf(element: XmlElement, seats: number, teams: number): number[] {
  const each = valueIn(element, "each");
  const count = each === "seat" ? seats : each === "team" ? Math.min(teams, seats) : 1;
  return Array.from({ length: Math.max(1, count) }, (_, seat) => (360 * seat) / seats);
}

/** Anticlockwise as seen from above, where y points down the screen. */
export function turned({ x, y }: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return { x: x * cos + y * sin, y: y * cos - x * sin };
}

const snapped = (value: number, step: number) => Math.round(value / step) * step || 0;

const withinHalfTurn = (degrees: number) => 180 - ((540 - (degrees % 360)) % 360);

/** An object is resized about its middle, which is what `x` and `y` name. */
export function dragged(place: Place, grip: Grip, from: Point, to: Point, fine: boolean): Partial<Place> {
  const step = fine ? 1 : GRID_MM;
  if (grip === "move")
    return { x: snapped(place.x + to.x - from.x, step), y: snapped(place.y + to.y - from.y, step) };
  const reach = { x: to.x - place.x, y: to.y - place.y };
  if (grip === "turn") {
    const degrees = (Math.atan2(-reach.x, -reach.y) * 180) / Math.PI;
    return { angle: withinHalfTurn(snapped(degrees, fine ? 1 : ANGLE_STEP)) };
  }
  const corner = turned(reach, -place.angle);
  return {
    width: Math.max(LEAST_MM, snapped(2 * corner.x, step)),
    height: Math.max(LEAST_MM, snapped(2 * corner.y, step)),
  };
}

const ARROWS = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

/** Arrows move, or with `sizing` resize; Page Up and Page Down turn. */
export function keyed(place: Place, key: string, sizing: boolean, fine: boolean): Partial<Place> | undefined {
  if (key === "PageUp" || key === "PageDown") {
    return { angle: withinHalfTurn(place.angle + (key === "PageUp" ? 1 : -1) * (fine ? 1 : ANGLE_STEP)) };
  }
  const [dx, dy] = ARROWS.get(key)?.map((way) => way * (fine ? 1 : GRID_MM)) ?? [];
  if (dx === undefined || dy === undefined) return undefined;
  if (!sizing) return { x: place.x + dx, y: place.y + dy };
  return { width: Math.max(LEAST_MM, place.width + dx), height: Math.max(LEAST_MM, place.height + dy) };
}
