// Where the hands lie on a screen: the player's own under the thumb, and the others behind their names.
import { CARD, FAN_ROW_STEP } from "../layout/arrange";
import type { Area } from "../play/surface";
import { within, type Zone } from "../world/zones";
import type { Plate } from "./seating";
import { clamp, LAYERS, place, type Sprite, type Staging, TARGET } from "./sprites";

const OWN_HAND = { cardWidth: 78, largeCardWidth: 108, margin: 3, headroom: 22, radius: 2600, mostRows: 5 };
/** In large print, the share of each card that the next leaves uncovered. */
const LARGE_STRIP = 0.56;
/** More of another player's cards than this would show only their edges, so the rest lie behind. */
const MOST_FANNED = 12;
/** A row of shown cards. At a side it takes no more than a share of the table's width. */
const SHOWN = { scale: 0.72, stepMm: 23, sideShare: 0.4, margin: 4 };
/** How far above its plate's middle that row lies, at a zoom of 1. */
const SHOWN_LIFT = { wide: 28, narrow: 40, facing: 54, high: -48 };

/** How many rows a hand needs for each card to be tapped. */
export function handRows(count: number, width: number, largePrint: boolean): number {
  const room = width - 2 * OWN_HAND.margin;
  const { largeCardWidth: large, mostRows } = OWN_HAND;
  const inRow = Math.floor(largePrint ? (room - large) / (large * LARGE_STRIP) + 1 : room / TARGET);
  return clamp(Math.ceil(count / Math.max(inRow, 1)), 1, mostRows);
}

export function placeOwnHand(zone: Zone, area: Area, largePrint: boolean): Sprite[] {
  const room = area.width - 2 * OWN_HAND.margin;
  const rows = handRows(zone.pieces.length, area.width, largePrint);
  const inRow = Math.ceil(zone.pieces.length / rows);
  const wished = Math.max(largePrint ? OWN_HAND.largeCardWidth : OWN_HAND.cardWidth, room / 6) / CARD.width;
  const depth = CARD.height + (rows - 1) * FAN_ROW_STEP;
  // In several rows the front one needs to show no more of itself than the others do.
  const visibleDepth = rows > 1 ? rows * FAN_ROW_STEP : CARD.height;
  const scale = Math.min(wished, (area.height - OWN_HAND.headroom) / visibleDepth);
  // Rather than make the cards too close to tap, let the last one hang over the edge.
  const width = Math.max(room, CARD.width * scale + Math.min((inRow - 1) * TARGET, room - TARGET));
  const x = area.x + area.width / 2 + (width - room) / 2;
  const top = Math.max((area.height - depth * scale) / 2 + OWN_HAND.margin, (OWN_HAND.headroom * 2) / 3);
  const y = area.y + top + (depth - CARD.height / 2) * scale;
  const frame = { x, y, angle: 0, scale, layer: LAYERS.ownHand, own: true };
  // Rows that are packed close have no room to curve.
  const radius = rows > 2 ? Infinity : OWN_HAND.radius;
  return place({ ...zone, width: width / scale }, frame, { radius, rows });
}

/** Another player's cards peep out from behind their name; those that they show stand in front of the rest. */
export function placeOtherHand(zone: Zone, plate: Plate, zoom: number, { facing, areas }: Staging): Sprite[] {
  const { table } = areas;
  const hidden = zone.pieces.filter(({ shown }) => !shown);
  const shown = zone.pieces.filter((card) => card.shown).map((card) => ({ ...card, shown: false }));
  const behind = within(plate, { x: 0, y: plate.high ? 0 : -31 * zoom, angle: 0 });

  const scale = SHOWN.scale * zoom;
  const room = plate.narrow ? table.width * SHOWN.sideShare : table.width;
  const width = Math.min(CARD.width + (shown.length - 1) * SHOWN.stepMm, room / scale);
  const upright = plate.narrow ? SHOWN_LIFT.narrow : SHOWN_LIFT.wide;
  // A row that faces its player points at the trick, so it lies clear of the plate and over the thrown card.
  const clear = plate.high ? SHOWN_LIFT.high : SHOWN_LIFT.facing;
  const [lift, layer] = facing || plate.high ? [clear, LAYERS.shown] : [upright, LAYERS.tucked];
  const row = within(plate, { x: 0, y: -lift * zoom, angle: 0 });
  const margin = (width * scale) / 2 + SHOWN.margin;
  const x = plate.narrow ? clamp(row.x, table.x + margin, table.x + table.width - margin) : row.x;

  const compact = { radius: 150, rows: 1 };
  const frame = { ...behind, scale: (plate.high ? 0.22 : 0.5) * zoom, layer: LAYERS.otherHand };
  return [
    ...place(
      { ...zone, pieces: hidden.slice(MOST_FANNED), arrange: "pile" },
      { ...frame, layer: LAYERS.pile },
    ),
    ...place({ ...zone, pieces: hidden.slice(0, MOST_FANNED), width: 142 }, frame, compact),
    ...place({ ...zone, pieces: shown, width }, { ...row, x, scale, layer }),
  ];
}
