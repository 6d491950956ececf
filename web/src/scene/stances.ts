// How each card stands in space: on the felt, on a rack, or before the eye in its player's own hand.
// Within a zone `layout/arrange` decides; this adds only the third dimension.
import { Euler, MathUtils, Quaternion, Vector3 } from "three";
import type { Tone } from "../flat/handling";
import type { Sprite } from "../flat/sprites";
import {
  arrangeZone,
  CARD,
  hasCells,
  type Placement,
  type Pose,
  readableAngle,
  STRAIGHT,
} from "../layout/arrange";
import type { Spot, Zone } from "../world/zones";
import { isHand, radians, within } from "../world/zones";
import { type Eye, turnOf, unproject } from "./eye";
import { shapeOf } from "./solids";

export interface Stance extends Pose {
  /** How the card is tipped, once it has been turned by its angle. */
  tip: Quaternion;
  /** From 0 with the face up to 1 with the face down. */
  over: number;
  /** Against a real card. */
  size: number;
}

export interface Berth extends Pick<Placement, "piece" | "zone"> {
  /** A card in the own hand keeps its place on the screen, so its stance depends on the eye. */
  stance(eye: Eye): Stance;
  /** Changes whenever the card must move. */
  key: string;
  /** For the own hand, which is drawn over everything else: the order in which it is. */
  layer?: number;
  tone?: Tone | "focused";
}

/** Where a rack's foot is, and which way its front looks. */
export interface Stand extends Spot {
  length: number;
}

/** The cards on a rack lean at this many degrees, with their feet this high and this far before the zone's middle. */
export const RACK = { lean: 56, footMm: 7, forwardMm: 8, shareOfZone: 0.68 };

export const ABOVE_FELT_MM = 0.5;
/** Cards that must be read from afar are drawn larger than life, and hidden hands smaller. */
const SIZE = { thrown: 1.45, shown: 1.2, onRack: 0.8 };
/** A shown row lies to its player's left, clear of the card that they throw. */
const SHOWN = { forwardMm: 68, asideMm: 112, stepMm: 23, heightMm: 14 };
export const FLAT = new Quaternion();

/** Every rack has its front to the viewer, or else to the middle, so that no hand is seen edge on. */
export function standOf(zone: Zone, bearing: number): Stand {
  const nearest = Math.cos(radians(zone.angle - bearing)) > Math.SQRT1_2;
  const frame = { ...zone, angle: zone.angle + (nearest ? 0 : 180) };
  return { ...within(frame, { x: 0, y: RACK.forwardMm, angle: 0 }), length: zone.width * RACK.shareOfZone };
}

function fixed(placed: Placement, enlarged = 1, tip = FLAT): Berth {
  const { piece, zone, faceUp, x, y, angle } = placed;
  const size = placed.size * enlarged;
  const height = placed.height + shapeOf(piece.kind).height * size;
  const stance = { x, y, angle, height, tip, size, over: faceUp ? 0 : 1 };
  return {
    piece,
    zone,
    stance: () => stance,
    key: [zone.id, x, y, angle, height, faceUp, piece.roll].join(),
  };
}

function onRack(zone: Zone, stand: Stand): Berth[] {
  const [tip, size] = [turnOf(0, RACK.lean), SIZE.onRack];
  const pieces = zone.pieces.filter(({ shown }) => !shown);
  return arrangeZone({ ...zone, pieces, width: stand.length / size }, STRAIGHT).map((placed) => {
    const onBoard = new Vector3(placed.x * size, (CARD.height * size) / 2, placed.height + ABOVE_FELT_MM);
    const { x, y, z } = onBoard.applyQuaternion(tip);
    return fixed({ ...placed, ...within(stand, { x, y: -y, angle: 0 }), height: z + RACK.footMm }, size, tip);
  });
}

/** Lays a zone's cards flat about a spot, at a size. */
function laid(
  placements: Placement[],
  about: Spot,
  size: number,
  raisedMm: number,
  bearing = about.angle,
): Berth[] {
  return placements.map((placed) => {
    const spot = within(about, { x: placed.x * size, y: placed.y * size, angle: placed.angle });
    const angle = placed.piece.kind === "card" ? spot.angle : bearing + placed.angle;
    return fixed({ ...placed, ...spot, angle, height: placed.height + raisedMm }, size);
  });
}

/** Cards that a player shows are held out flat before their rack, reading from the rack's front. */
function heldOut(zone: Zone, stand: Stand): Berth[] {
  const pieces = zone.pieces.filter(({ shown }) => shown).map((card) => ({ ...card, shown: false }));
  const row = { ...within(zone, { x: -SHOWN.asideMm, y: -SHOWN.forwardMm, angle: 0 }), angle: stand.angle };
  const width = CARD.width + (pieces.length - 1) * SHOWN.stepMm;
  return laid(arrangeZone({ ...zone, pieces, width }, STRAIGHT), row, SIZE.shown, SHOWN.heightMm);
}

/** Where a zone lies in a middle that is `enlarged`. Its open cards are turned to be read from the chair. */
export function groundOf(zone: Zone, bearing: number, enlarged: number): Spot {
  const turnable = hasCells(zone) || (!zone.faceDown && zone.arrange !== "thrown");
  const angle = turnable ? bearing + readableAngle({ ...zone, angle: zone.angle - bearing }) : zone.angle;
  return { x: zone.x * enlarged, y: zone.y * enlarged, angle };
}

export function berthsOnTable(zone: Zone, bearing: number, enlarged: number): Berth[] {
  const size = zone.arrange === "thrown" ? SIZE.thrown : enlarged;
  if (!isHand(zone))
    return laid(arrangeZone(zone), groundOf(zone, bearing, enlarged), size, ABOVE_FELT_MM, bearing);
  const stand = standOf(zone, bearing);
  return [...onRack(zone, stand), ...heldOut(zone, stand)];
}

/** Square to the eye, exactly where the flat view has the card, so that the same buttons lie over it. */
export function berthInHand(sprite: Sprite, tone: Berth["tone"]): Berth {
  const { piece, zone, faceUp, layer, scale } = sprite;
  function stance(eye: Eye): Stance {
    const { x, y, z } = unproject(eye, sprite.x, sprite.y, scale);
    const turn = eye.turn.clone().multiply(turnOf(sprite.angle));
    const angle = MathUtils.radToDeg(new Euler().setFromQuaternion(turn, "ZXY").z);
    return { x, y: -y, height: z, angle, tip: turnOf(-angle).multiply(turn), over: faceUp ? 0 : 1, size: 1 };
  }
  return { piece, zone, stance, layer, tone, key: [sprite.x, sprite.y, sprite.angle, scale, faceUp].join() };
}
