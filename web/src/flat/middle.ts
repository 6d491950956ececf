// The boards and zones between the players, kept as their maker laid them out and made as large as fits.
import { CARD, hasCells, readableAngle } from "../layout/arrange";
import {
  boardsOf,
  type Footprint,
  feltOf,
  isHand,
  isUpright,
  radians,
  within,
  type Zone,
} from "../world/zones";
import { eyeOf, onRing, type Seating } from "./seating";
import { clamp, type Staging } from "./sprites";

/** Where a board or zone is on the screen, with its size still in millimetres. */
export interface Ground extends Footprint {
  scale: number;
}

const THROWN_SPAN_MM = 188;
/** The largest scale is at a zoom of 1. A trick is never made smaller than can be read. */
const SCALE = { most: 1.45, least: 0.1, leastThrown: 0.7, leastThrownLarge: 1, corner: 0.52 };
/** A pile this far out on both axes, as a share of the felt, is put away in a corner of the screen. */
const CORNER = { from: 0.3, ring: 0.375 };

function spanOf({ width, height, angle }: Footprint) {
  const [cos, sin] = [Math.abs(Math.cos(radians(angle))), Math.abs(Math.sin(radians(angle)))];
  return { x: (width * cos + height * sin) / 2, y: (width * sin + height * cos) / 2 };
}

function boundsOf(footprints: Footprint[], axis: "x" | "y") {
  const ends = footprints.flatMap((print) => [-1, 1].map((way) => print[axis] + way * spanOf(print)[axis]));
  const [least, most] = ends.length > 0 ? [Math.min(...ends), Math.max(...ends)] : [0, 0];
  return { middle: (least + most) / 2, length: Math.max(most - least, 1) };
}

/** Everything but the hands, by id, and the scale of what lies in the middle. */
export function groundsOf(staging: Staging, zones: Zone[], { ring, clear }: Seating, zoom: number) {
  const { view, facing, largePrint } = staging;
  const felt = feltOf(view);
  const boards = boardsOf(view);
  const eye = eyeOf(staging);
  const inCorner = ({ arrange, seat, x, y }: Zone) =>
    boards.length === 0 &&
    arrange === "pile" &&
    seat === undefined &&
    Math.min(Math.abs(x) / felt.width, Math.abs(y) / felt.height) > CORNER.from;
  const central = zones.filter((zone) => !isHand(zone) && !inCorner(zone));
  const owned = (zone: Zone) => zone.seat !== undefined || zone.team !== undefined;

  // What belongs to nobody looks the same from every seat. A board is turned, but only by whole sides.
  const squareOn = 90 * Math.round(eye.angle / 90);
  const boardAngle = isUpright(view) ? 0 : squareOn;
  const turn = { ...eye, angle: boards.length > 0 ? boardAngle : central.some(owned) ? eye.angle : 0 };
  function turned(zone: Zone): Footprint {
    const print = { ...zone, ...within(turn, zone) };
    if (zone.arrange === "square") return { ...print, angle: readableAngle(print) };
    if (zone.arrange === "thrown")
      return { ...print, angle: eye.angle + zone.angle, width: THROWN_SPAN_MM, height: THROWN_SPAN_MM };
    const roomy =
      !hasCells(zone) && zone.pieces.some(({ kind }) => kind === "card")
        ? { ...print, width: Math.max(zone.width, CARD.width), height: Math.max(zone.height, CARD.height) }
        : print;
    return facing && owned(zone) ? roomy : { ...roomy, angle: readableAngle(roomy) };
  }
  const prints = [...boards.map((board) => ({ ...board, ...within(turn, board) })), ...central.map(turned)];
  // Thrown cards lie in a round patch, which takes the same room at any angle.
  const thrown = new Set(central.filter(({ arrange }) => arrange === "thrown").map(({ id }) => id));
  const taken = prints.map((print) => (thrown.has(print.id) ? { ...print, angle: 0 } : print));
  const [across, down] = [boundsOf(taken, "x"), boundsOf(taken, "y")];
  const trickAlone = thrown.size > 0 && Math.max(across.length, down.length) <= THROWN_SPAN_MM + 1;
  const least = trickAlone ? SCALE[largePrint ? "leastThrownLarge" : "leastThrown"] : SCALE.least;
  const scale = clamp(
    Math.min(clear.width / across.length, clear.height / down.length),
    least,
    SCALE.most * zoom,
  );

  // Where there is room to spare, each player's own zones are drawn out towards them.
  const spread = new Set(central.filter((zone) => boards.length === 0 && owned(zone)).map(({ id }) => id));
  const centre = onRing(ring, 0, 0);
  const grounds = new Map<number, Ground>();
  for (const print of prints) {
    const stretch = (room: number, length: number) =>
      spread.has(print.id) ? Math.max(room / length, scale) : scale;
    const x =
      centre.x + (print.x - across.middle) * stretch(Math.min(clear.width, ring.width), across.length);
    const y = centre.y + (print.y - down.middle) * stretch(clear.height, down.length);
    grounds.set(print.id, { ...print, x, y, scale });
  }
  for (const zone of zones.filter(inCorner)) {
    const { x, y, angle } = within(eye, zone);
    const spot = onRing(ring, x / (felt.width * CORNER.ring), y / (felt.height * CORNER.ring));
    grounds.set(zone.id, { ...zone, ...spot, angle, scale: SCALE.corner * zoom });
  }
  return { grounds, scale };
}
