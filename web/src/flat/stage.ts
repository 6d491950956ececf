// Fits the table to a screen. Zones are moved apart and sized for reading; within them, `arrange` decides.
// Lengths here are CSS pixels, and a scale is pixels for each millimetre.
import {
  arrangeZone,
  CARD,
  FAN_ROW_STEP,
  type FanStyle,
  fanRows,
  type Placement,
  within,
} from "../layout/arrange";
import type { Area, SurfaceProps } from "../play/surface";
import { type Seat, seatsOf } from "../world/people";
import { numberOf } from "../world/tree";
import { type Spot, spotOf, type Zone, zonesOf } from "../world/zones";

export interface Sprite extends Placement {
  scale: number;
  layer: number;
  /** In the hand of the seat that holds this screen. */
  own: boolean;
}

export interface Plate extends Spot {
  seat: Seat;
  /** On the left or right of an upright table, where there is no room beside it. */
  narrow: boolean;
}

export interface Stage {
  sprites: Sprite[];
  plates: Plate[];
  /** How much larger than on a phone the plates are. */
  zoom: number;
  /** The width that a narrow plate may take. */
  sideRoom: number;
}

export interface Staging extends Pick<SurfaceProps, "view" | "viewpoint" | "facing" | "areas"> {
  largePrint: boolean;
}

const PHONE = { width: 390, height: 400 };
const TARGET = 44;
const LAYERS = { pile: 0, otherHand: 100, tucked: 150, thrown: 300, shown: 400, ownHand: 500 };

/** At a zoom of 1: half a plate's size, and how far beyond its middle the player's cards reach. */
const PLATE = { halfWidth: 48, halfHeight: 22, handReach: 52 };
/** A row of shown cards. At a side it takes no more than a share of the table's width. */
const SHOWN = { scale: 0.72, stepMm: 23, sideShare: 0.4, margin: 4 };
/** How far above its plate's middle that row lies, at a zoom of 1. */
const SHOWN_LIFT = { wide: 28, narrow: 40, facing: 54 };
const THROWN_SPAN_MM = 188;
const OWN_HAND = { cardWidth: 78, largeCardWidth: 108, margin: 3, headroom: 22, radius: 2600 };

interface Frame extends Spot {
  scale: number;
  layer: number;
  own?: boolean;
}

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

function place(zone: Zone, { scale, layer, own = false, ...frame }: Frame, fan?: FanStyle): Sprite[] {
  return arrangeZone(zone, fan).map((placed, index) => ({
    ...placed,
    ...within(frame, { x: placed.x * scale, y: placed.y * scale, angle: placed.angle }),
    scale,
    layer: layer + index,
    own,
  }));
}

function placeOwnHand(zone: Zone, area: Area, largePrint: boolean): Sprite[] {
  const room = area.width - 2 * OWN_HAND.margin;
  const count = zone.cards.length;
  const wished = Math.max(largePrint ? OWN_HAND.largeCardWidth : OWN_HAND.cardWidth, room / 6) / CARD.width;
  const inOneRow = !largePrint && count * TARGET <= room;
  const leastStep = inOneRow ? 0 : CARD.width * 0.56;
  const rows = fanRows(count, room / wished, leastStep);
  const depth = CARD.height + (rows - 1) * FAN_ROW_STEP;
  // In several rows the front one needs to show no more of itself than the others do.
  const visibleDepth = rows > 1 ? rows * FAN_ROW_STEP : CARD.height;
  const scale = Math.min(wished, (area.height - OWN_HAND.headroom) / visibleDepth);
  // Rather than make the cards too close to tap, let the last one hang over the edge.
  const width = inOneRow
    ? Math.max(room, CARD.width * scale + (count - 1) * TARGET)
    : (room / wished) * scale;
  const x = area.x + area.width / 2 + Math.max(width - room, 0) / 2;
  const top = Math.max((area.height - depth * scale) / 2 + OWN_HAND.margin, (OWN_HAND.headroom * 2) / 3);
  const y = area.y + top + (depth - CARD.height / 2) * scale;
  const frame = { x, y, angle: 0, scale, layer: LAYERS.ownHand, own: true };
  return place({ ...zone, width: width / scale }, frame, { radius: OWN_HAND.radius, leastStep });
}

/** Another player's cards peep out from behind their name; those that they show stand in front of the rest. */
function placeOtherHand(zone: Zone, plate: Plate, zoom: number, { facing, areas }: Staging): Sprite[] {
  const { table } = areas;
  const hidden = zone.cards.filter(({ shown }) => !shown);
  const shown = zone.cards.filter((card) => card.shown).map((card) => ({ ...card, shown: false }));
  const behind = within(plate, { x: 0, y: -31 * zoom, angle: 0 });

  const scale = SHOWN.scale * zoom;
  const room = plate.narrow ? table.width * SHOWN.sideShare : table.width;
  const width = Math.min(CARD.width + (shown.length - 1) * SHOWN.stepMm, room / scale);
  const upright = plate.narrow ? SHOWN_LIFT.narrow : SHOWN_LIFT.wide;
  // A row that faces its player points at the trick, so it lies clear of the plate and over the thrown card.
  const [lift, layer] = facing ? [SHOWN_LIFT.facing, LAYERS.shown] : [upright, LAYERS.tucked];
  const row = within(plate, { x: 0, y: -lift * zoom, angle: 0 });
  const margin = (width * scale) / 2 + SHOWN.margin;
  const x = plate.narrow ? clamp(row.x, table.x + margin, table.x + table.width - margin) : row.x;

  const compact = { radius: 150, leastStep: 0 };
  return [
    ...place(
      { ...zone, cards: hidden, width: 142 },
      { ...behind, scale: 0.5 * zoom, layer: LAYERS.otherHand },
      compact,
    ),
    ...place({ ...zone, cards: shown, width }, { ...row, x, scale, layer }),
  ];
}

/** The rectangle through the middles of the plates. */
function ringOf({ view, facing, areas: { table } }: Staging, zoom: number, sideRoom: number): Area {
  const side =
    (facing ? (PLATE.halfHeight + 4) * zoom : sideRoom / 2) +
    Math.max(table.width - 1.6 * table.height, 0) / 2;
  const top = (facing ? PLATE.halfHeight + 4 : PLATE.handReach + 8) * zoom;
  const bottom = (PLATE.halfHeight + (view.seat === null ? 4 : 0)) * zoom;
  return {
    x: table.x + side,
    y: table.y + top,
    width: table.width - 2 * side,
    height: table.height - top - bottom,
  };
}

export function stageOf(staging: Staging): Stage {
  const { view, viewpoint, facing, areas, largePrint } = staging;
  const { table } = areas;
  const roominess = Math.min(table.width / PHONE.width, table.height / PHONE.height);
  const zoom = clamp(roominess ** 0.8, 0.9, 2.4) * (largePrint ? 1.15 : 1);
  const sideRoom = clamp(table.width / 4, 2 * PLATE.halfWidth * zoom, 3 * PLATE.halfWidth * zoom);
  const ring = ringOf(staging, zoom, sideRoom);
  const seats = seatsOf(view).filter(({ player }) => player);
  const eye = { x: 0, y: 0, angle: -spotOf(seats[viewpoint]?.player).angle };

  /** Where a spot of the table is on the screen, given the distance in millimetres that reaches the ring. */
  function project(spot: Spot, reach: number): Spot {
    const { x, y, angle } = within(eye, spot);
    return {
      x: ring.x + (ring.width * (1 + x / reach)) / 2,
      y: ring.y + (ring.height * (1 + y / reach)) / 2,
      angle,
    };
  }

  const plates = seats.map((seat) => {
    const spot = spotOf(seat.player);
    const turned = within(eye, spot);
    const { x, y, angle } = project(spot, Math.max(Math.abs(turned.x), Math.abs(turned.y), 1));
    const narrow = !facing && Math.abs(turned.x) > Math.abs(turned.y);
    return { seat, x, y, angle: facing ? angle : 0, narrow };
  });

  const beside = facing ? PLATE.handReach * zoom : sideRoom / 2;
  const between = (view.seat === null ? PLATE.handReach + 8 : PLATE.halfHeight) * zoom;
  const clear = Math.min(ring.width - 2 * beside, ring.height - 2 * between);
  const middleScale = clamp(clear / THROWN_SPAN_MM, largePrint ? 1 : 0.7, 1.45 * zoom);
  const reach = (numberOf(view.world.game, "width") ?? 600) * 0.375;

  const sprites = zonesOf(view).flatMap((zone) => {
    const plate = plates.find(({ seat }) => seat.seat === zone.seat);
    if (zone.arrange === "fan" && zone.seat === view.seat) return placeOwnHand(zone, areas.hand, largePrint);
    if (zone.arrange === "fan" && plate) return placeOtherHand(zone, plate, zoom, staging);
    const central = zone.arrange !== "pile" || Math.hypot(zone.x, zone.y) < reach / 2;
    const layer = zone.arrange === "pile" ? LAYERS.pile : LAYERS.thrown;
    return place(zone, { ...project(zone, reach), scale: central ? middleScale : 0.52 * zoom, layer });
  });
  return { sprites, plates, zoom, sideRoom };
}
