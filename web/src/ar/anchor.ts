// Stands the table on the mat: from a sighting of the mat to an eye in the table's own millimetres, and back.
import type { Pose, Region } from "feltwork-tracker";
import { Matrix4, Quaternion, Vector2, Vector3 } from "three";
import { pointOf, project, type Size, turnOf } from "../scene/eye";
import type { Sight } from "../scene/TableScene";
import { type Footprint, radians } from "../world/zones";

export interface Footing {
  felt: Size;
  /** The angle of the player's seat at the table. */
  bearing: number;
  /** The side of the mat at which that seat is put, in degrees anticlockwise from the mat's near edge. */
  side: number;
}

/** The felt is this much wider than the mat's longer side, so that it hides the paper whichever way it is turned. */
const FELT_IN_MATS = 1.08;
const QUARTER_TURN = 90;

/** The camera's place and turn in the mat's frame. */
function cameraOver({ view }: Pose): { position: Vector3; turn: Quaternion } {
  const [position, turn] = [new Vector3(), new Quaternion()];
  new Matrix4().fromArray(view).invert().decompose(position, turn, new Vector3());
  return { position, turn };
}

function cornersOf({ width, height }: Size): Vector3[] {
  return [-1, 1].flatMap((across) =>
    [-1, 1].map((along) => new Vector3((across * width) / 2, (along * height) / 2, 0)),
  );
}

/** The table's millimetres in one of the mat's. */
function scaleOf(mat: Size, felt: Size): number {
  return Math.min(felt.width, felt.height) / (FELT_IN_MATS * Math.max(mat.width, mat.height));
}

/** The side of the mat that is lowest in the picture. Unlike the nearest, it is clear from straight above too. */
export function sideSeenFrom(pose: Pose): number {
  const right = new Vector3(1, 0, 0).applyQuaternion(cameraOver(pose).turn);
  return QUARTER_TURN * Math.round(Math.atan2(right.y, right.x) / radians(QUARTER_TURN));
}

/** How far the mat's corners move from one pose to another, at most, in the frame's pixels. */
export function shiftBetween(one: Pose, other: Pose): number {
  const [from = [], to = []] = [one, other].map((pose) => {
    const eye = { ...cameraOver(pose), focal: pose.focal, centre: new Vector2() };
    return cornersOf(pose.size).map((corner) => project(eye, corner));
  });
  return Math.max(...from.map((corner, index) => (corner && to[index]?.distanceTo(corner)) ?? Infinity));
}

/** The upright rectangle on the mat that lies under something on the felt, in whole millimetres. */
export function regionOf(thing: Footprint, mat: Size, { felt, bearing, side }: Footing): Region {
  const scale = scaleOf(mat, felt);
  const { x, y } = pointOf({ ...thing, height: 0 }).applyQuaternion(turnOf(side - bearing));
  const lengthwise = Math.round((thing.angle + side - bearing) / QUARTER_TURN) % 2 === 0;
  const [width, height] = lengthwise ? [thing.width, thing.height] : [thing.height, thing.width];
  const onMat = (length: number) => Math.round(length / scale);
  return { x: onMat(x), y: onMat(y), width: onMat(width), height: onMat(height) };
}

/** For a frame that is shown over the whole surface, centred and cropped to cover it. */
export function sightOf(pose: Pose, frame: Size, { felt, bearing, side }: Footing): Sight {
  const scale = scaleOf(pose.size, felt);
  const matToTable = turnOf(bearing - side);
  const onTable = (point: Vector3) => point.multiplyScalar(scale).applyQuaternion(matToTable);
  const camera = cameraOver(pose);
  const [position, turn] = [onTable(camera.position), camera.turn.premultiply(matToTable)];
  return {
    corners: cornersOf(pose.size)
      .map(onTable)
      .map(({ x, y }) => new Vector2(x, y)),
    eye: ({ width, height }) => ({
      position,
      turn,
      focal: pose.focal * Math.max(width / frame.width, height / frame.height),
      centre: new Vector2(width / 2, height / 2),
    }),
  };
}
