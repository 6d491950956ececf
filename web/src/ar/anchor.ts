// Stands the table on the mat: from a sighting of the mat to an eye in the table's own millimetres.
import { Matrix4, Quaternion, Vector2, Vector3 } from "three";
import { type Size, turnOf } from "../scene/eye";
import type { Sight } from "../scene/TableScene";
import { radians } from "../world/zones";
import type { Sighting } from "./sighting";

export interface Footing {
  felt: Size;
  /** The angle of the player's seat at the table. */
  bearing: number;
  /** The side of the mat at which that seat is put, in degrees anticlockwise from the mat's near edge. */
  side: number;
}

/** The felt is this much wider than the mat, so that it hides the paper whichever way it is turned. */
const FELT_IN_MATS = 1.08;
const QUARTER_TURN = 90;

/** The camera's place and turn in the mat's frame, for the picture as it is shown. */
function cameraOver({ view, rotation, mirrored }: Sighting): { position: Vector3; turn: Quaternion } {
  const [position, turn] = [new Vector3(), new Quaternion()];
  new Matrix4().fromArray(view).invert().decompose(position, turn, new Vector3());
  return { position, turn: turn.multiply(turnOf(mirrored ? -rotation : rotation)) };
}

/** The side of the mat that is lowest in the picture. Unlike the nearest, it is clear from straight above too. */
export function sideSeenFrom(sighting: Sighting): number {
  const right = new Vector3(1, 0, 0).applyQuaternion(cameraOver(sighting).turn);
  return QUARTER_TURN * Math.round(Math.atan2(right.y, right.x) / radians(QUARTER_TURN));
}

/** For a frame that is shown over the whole surface, centred and cropped to cover it. */
export function sightOf(sighting: Sighting, frame: Size, { felt, bearing, side }: Footing): Sight {
  const { mat, focal } = sighting;
  const scale = Math.min(felt.width, felt.height) / (FELT_IN_MATS * mat.width);
  const matToTable = turnOf(bearing - side);
  const onTable = (point: Vector3) => point.multiplyScalar(scale).applyQuaternion(matToTable);
  const camera = cameraOver(sighting);
  const [position, turn] = [onTable(camera.position), camera.turn.premultiply(matToTable)];

  const corners = [-1, 1].flatMap((across) =>
    [-1, 1].map((along) => onTable(new Vector3((across * mat.width) / 2, (along * mat.height) / 2, 0))),
  );
  return {
    corners: corners.map(({ x, y }) => new Vector2(x, y)),
    eye: ({ width, height }) => ({
      position,
      turn,
      focal: focal * Math.max(width / frame.width, height / frame.height),
      centre: new Vector2(width / 2, height / 2),
    }),
  };
}
