// Puts the players' names round the edge of a screen, and says what room they leave in the middle.
import type { Area } from "../play/surface";
import { type Seat, seatsOf } from "../world/people";
import { findAll } from "../world/tree";
import { isHand, type Spot, spotOf, within, zonesOf } from "../world/zones";
import { clamp, type Staging } from "./sprites";

export interface Plate extends Spot {
  seat: Seat;
  /** With no room beside it, as on the left or right of an upright table. */
  narrow: boolean;
  /** With no room below it. */
  low: boolean;
  /** With no room above it, so that the player's cards lie under it and are counted on it. */
  high?: boolean;
}

export interface Seating {
  plates: Plate[];
  /** The rectangle through the middles of the plates. */
  ring: Area;
  /** About the middle of the ring. */
  clear: { width: number; height: number };
  /** The width that a narrow plate may take. */
  sideRoom: number;
}

/** At a zoom of 1: half a plate's size, and how far beyond its middle the player's cards reach. */
const PLATE = { halfWidth: 48, halfHeight: 22, handReach: 52, counters: 8, margin: 8, halfBriefed: 128 };
/** How far along an edge of the ring a plate may lie, from its middle at 0 to a corner at 1. */
const ALONG_EDGE = { most: 0.6, offMiddle: 0.2 };

/** The frame in which the viewpoint's seat is at the bottom. */
export function eyeOf({ view, viewpoint }: Staging): Spot {
  return { x: 0, y: 0, angle: -spotOf(seatsOf(view)[viewpoint]?.player).angle };
}

/** The point of a ring that is at these shares, from -1 to 1, of its half width and half height. */
export function onRing({ x, y, width, height }: Area, across: number, down: number) {
  return { x: x + (width * (1 + across)) / 2, y: y + (height * (1 + down)) / 2 };
}

/** `inRows` moves the players at the sides to the corners, which leaves the middle the screen's whole width. */
export function seatingOf(staging: Staging, zoom: number, inRows: boolean): Seating {
  const { view, facing, areas } = staging;
  const { table } = areas;
  const { halfWidth, margin } = PLATE;
  const taller = facing && findAll(view.world.game, "counter").length > 0 ? PLATE.counters : 0;
  const [halfHeight, handReach] = [PLATE.halfHeight + taller, PLATE.handReach];
  const sideRoom = clamp(table.width / 4, 2 * halfWidth * zoom, 3 * halfWidth * zoom);
  const reach = zonesOf(view).some(isHand) ? handReach : halfHeight;
  const side =
    (facing ? (halfHeight + 4) * zoom : sideRoom / 2) + Math.max(table.width - 1.6 * table.height, 0) / 2;
  const top = (facing ? halfHeight + 4 : reach + margin) * zoom;
  const bottom = (halfHeight + (view.seat === null ? 4 : 0)) * zoom;
  const ring = {
    x: table.x + side,
    y: table.y + top,
    width: table.width - 2 * side,
    height: table.height - top - bottom,
  };

  const eye = eyeOf(staging);
  const seats = seatsOf(view).filter(({ player }) => player);
  const mostDown = facing
    ? clamp(1 - (2 * PLATE.halfBriefed * zoom) / ring.height, 0, ALONG_EDGE.most)
    : ALONG_EDGE.most;
  const places = seats.map((seat) => {
    const { x, y } = within(eye, spotOf(seat.player));
    const atSide = Math.abs(x) > Math.abs(y) + 1;
    const most = atSide ? mostDown : ALONG_EDGE.most;
    const along = clamp(atSide ? y / Math.abs(x) : x / (Math.abs(y) || 1), -most, most);
    return { seat, atSide, across: atSide ? Math.sign(x) : along, down: atSide ? along : Math.sign(y) || 1 };
  });
  const plates = places.map(({ seat, atSide, across, down }) => {
    const row = down > ALONG_EDGE.offMiddle ? 1 : -1;
    const facingAngle = atSide ? 180 - 90 * across : 90 - 90 * down;
    const narrow = !facing && (inRows || Math.abs(across) > ALONG_EDGE.offMiddle);
    const low = row === 1 && (inRows || !atSide);
    return {
      seat,
      ...onRing(ring, across, inRows ? row : down),
      angle: facing ? facingAngle : 0,
      narrow,
      low,
    };
  });

  const flanked = !inRows && places.some(({ atSide }) => atSide);
  const beside = facing ? reach * zoom : sideRoom / 2;
  const handBelow = view.seat === null || inRows;
  const between = (handBelow || reach === halfHeight ? reach + margin : halfHeight) * zoom;
  const width = flanked ? ring.width - 2 * beside : table.width - 2 * margin;
  return { plates, ring, sideRoom, clear: { width, height: ring.height - 2 * between } };
}

/** At a zoom of 1: the room beside an upright board, and how far a plate's middle is from its player's edge. */
const CORNER = { width: 122, inset: 38 };

/** Moves each name along its edge to the player's left, which leaves an upright board the screen's whole height. */
export function corneredOf(seating: Seating, { areas: { table } }: Staging, zoom: number): Seating {
  const edges = new Set(seating.plates.map(({ angle }) => angle));
  if (edges.size < seating.plates.length) return seating;
  const sideRoom = CORNER.width * zoom;
  const plates = seating.plates.map((plate) => {
    const [length, depth] =
      plate.angle % 180 === 0 ? [table.width, table.height] : [table.height, table.width];
    const corner = {
      x: (sideRoom - length) / 2 + PLATE.margin,
      y: depth / 2 - CORNER.inset * zoom,
      angle: 0,
    };
    return {
      ...plate,
      ...within({ ...onRing(table, 0, 0), angle: plate.angle }, corner),
      narrow: true,
      low: true,
    };
  });
  const clear = {
    width: table.width - 2 * (sideRoom + PLATE.margin),
    height: table.height - 3 * PLATE.margin * zoom,
  };
  return { plates, ring: table, sideRoom, clear };
}

/** How much room each name takes down a column, at a zoom of 1. */
const LISTED_STEP = 92;

/** An upright board has no sides to sit at, so the names go in a row above it or a column beside it. */
export function listingOf({ view, areas: { table } }: Staging, zoom: number): Seating {
  const seats = seatsOf(view).filter(({ player }) => player);
  const { halfWidth, halfHeight, handReach, margin } = PLATE;
  const beside = table.width > table.height;
  const reach = (beside && zonesOf(view).some(isHand) ? handReach : halfHeight) * zoom;
  const sideRoom = beside ? 2 * halfWidth * zoom : Math.min(table.width / seats.length, 3 * halfWidth * zoom);
  const step = beside ? Math.min(LISTED_STEP * zoom, table.height / seats.length) : sideRoom;
  const plates = seats.map((seat, index) => {
    const along = (index - (seats.length - 1) / 2) * step;
    const x = table.x + (beside ? sideRoom / 2 : table.width / 2 + along);
    const y = table.y + (beside ? (table.height + reach) / 2 + along - halfHeight * zoom : reach);
    return { seat, x, y, angle: 0, narrow: true, low: false, high: !beside };
  });
  const [left, top] = beside ? [sideRoom - margin, 0] : [0, reach + halfHeight * zoom - margin / 2];
  const ring = { x: table.x + left, y: table.y + top, width: table.width - left, height: table.height - top };
  return {
    plates,
    ring,
    sideRoom,
    clear: { width: ring.width - 2 * margin, height: ring.height - 2 * margin },
  };
}
