// From where the table is seen. The scene is in the game's millimetres, with x to seat 0's right, y away from
// seat 0 and z up from the felt. Angles are degrees.
import { Euler, type PerspectiveCamera, Quaternion, Vector2, Vector3 } from "three";
import { mix, type Pose } from "../layout/arrange";
import { radians } from "../world/zones";

/** A pinhole camera over the surface. The chair and the phone's camera both give one. */
export interface Eye {
  position: Vector3;
  /** Unturned, it looks down with y up the screen. */
  turn: Quaternion;
  /** In CSS pixels. */
  focal: number;
  /** Where the line of sight meets the surface, in CSS pixels. */
  centre: Vector2;
}

export interface Size {
  width: number;
  height: number;
}

const CLIP_MM = { near: 30, far: 12_000 };

/** The layout's y runs towards seat 0, and the scene's away. */
export function pointOf({ x, y, height }: Omit<Pose, "angle">): Vector3 {
  return new Vector3(x, -y, height);
}

/** Turned anticlockwise on the table, with its far edge then raised by `lean`. */
export function turnOf(angle: number, lean = 0): Quaternion {
  return new Quaternion().setFromEuler(new Euler(radians(lean), 0, radians(angle), "ZXY"));
}

/** Where a point is on the surface. Undefined behind the eye. */
export function project({ position, turn, focal, centre }: Eye, point: Vector3): Vector2 | undefined {
  const { x, y, z } = point.clone().sub(position).applyQuaternion(turn.clone().invert());
  return z < 0 ? new Vector2(x, -y).multiplyScalar(focal / -z).add(centre) : undefined;
}

/** The point behind a pixel at which a millimetre looks `scale` pixels long. */
export function unproject({ position, turn, focal, centre }: Eye, x: number, y: number, scale: number) {
  return new Vector3(x - centre.x, centre.y - y, -focal)
    .divideScalar(scale)
    .applyQuaternion(turn)
    .add(position);
}

export function eyeBetween(from: Eye, to: Eye, share: number): Eye {
  return {
    position: from.position.clone().lerp(to.position, share),
    turn: from.turn.clone().slerp(to.turn, share),
    focal: mix(from.focal, to.focal, share),
    centre: from.centre.clone().lerp(to.centre, share),
  };
}

export function aim(camera: PerspectiveCamera, { position, turn, focal, centre }: Eye, surface: Size): void {
  const { near, far } = CLIP_MM;
  const unit = near / focal;
  const [left, top] = [-centre.x * unit, centre.y * unit];
  camera.position.copy(position);
  camera.quaternion.copy(turn);
  const [right, bottom] = [left + surface.width * unit, top - surface.height * unit];
  camera.projectionMatrix.makePerspective(left, right, top, bottom, near, far);
}
