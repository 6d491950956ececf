// The view from a chair, framed to fill the part of the surface that is left for the table.
import { Box2, Vector2, Vector3 } from "three";
import type { Area } from "../play/surface";
import { type Eye, project, type Size, turnOf } from "./eye";
import { RIM_MM } from "./furniture";

export interface Chair {
  felt: Size;
  /** The angle of the seat. */
  bearing: number;
  area: Area;
  /** The screen lies on a table with people all round it, so it looks from higher up. */
  facing: boolean;
}

/** How far the head has moved from rest, in degrees. */
export interface Glance {
  around: number;
  up: number;
}

const DISTANCE_IN_TABLES = 1.75;
/** Degrees from straight above. */
const TILT = { upright: 30, wide: 38, facing: 27 };
/** A narrower area gives up the rim's sides, to show the cards larger. */
const ROOMY_PX = 700;
/** What must then stay in sight, as shares of the felt's size: the side racks, and the near and far names. */
const CLOSE_UP = { side: 0.4, rackEnd: 0.16, rackTop: 0.11, near: 0.5, farName: 0.14 };
const MARGIN_PX = 8;

export const isRoomy = (area: Area) => area.width >= ROOMY_PX;

/** Points that must be in the picture, for a chair at angle 0; their mirror images are too. */
function landmarks({ felt, area }: Chair): Vector3[] {
  const size = Math.max(felt.width, felt.height);
  const edge = size / 2 + RIM_MM.width;
  if (isRoomy(area)) return [new Vector3(edge, -edge, 0), new Vector3(edge, edge, 2 * RIM_MM.height)];
  return [
    new Vector3(CLOSE_UP.side, -CLOSE_UP.rackEnd, CLOSE_UP.rackTop).multiplyScalar(size),
    new Vector3(0, -CLOSE_UP.near * size, 0),
    new Vector3(0, edge, CLOSE_UP.farName * size),
  ];
}

export function chairEye(chair: Chair, glance: Glance = { around: 0, up: 0 }): Eye {
  const { felt, bearing, area, facing } = chair;
  const seated = area.height > area.width ? TILT.upright : TILT.wide;
  const tilt = facing ? TILT.facing : seated;
  const distance = DISTANCE_IN_TABLES * Math.max(felt.width, felt.height);
  function orbit(angle: number, lean: number) {
    const turn = turnOf(angle, lean);
    return { turn, position: new Vector3(0, 0, distance).applyQuaternion(turn) };
  }

  const unitEye = { ...orbit(0, tilt), focal: 1, centre: new Vector2() };
  const { min, max } = new Box2().setFromPoints(
    landmarks(chair).flatMap((mark) => project(unitEye, mark) ?? []),
  );
  const fitted = Math.min(
    (area.width / 2 - MARGIN_PX) / max.x,
    (area.height - 2 * MARGIN_PX) / (max.y - min.y),
  );
  const focal = Math.max(fitted, 1);
  const centre = new Vector2(area.x + area.width / 2, area.y + (area.height - focal * (min.y + max.y)) / 2);
  return { ...orbit(bearing + glance.around, tilt - glance.up), focal, centre };
}
