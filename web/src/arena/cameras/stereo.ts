// Sets a camera for one eye of a pair. `side` is -1 for the left and 1 for the right.
import { Matrix4, type PerspectiveCamera, Vector2, Vector3 } from "three";
import { aim, type Eye, type Size } from "../../scene/eye";

/** The gap between the eyes, as a share of the distance to the table. */
const GAP_IN_DISTANCES = 1 / 24;

function halfGap({ position, turn }: Eye, side: number): Vector3 {
  const down = -new Vector3(0, 0, -1).applyQuaternion(turn).z;
  const distance = position.z / Math.max(down, 0.3);
  return new Vector3((side * distance * GAP_IN_DISTANCES) / 2, 0, 0).applyQuaternion(turn);
}

/** The eyes are parallel, and their pictures agree where the line of sight meets the table. */
export function aimOneEye(camera: PerspectiveCamera, eye: Eye, side: number, surface: Size): void {
  const shift = halfGap(eye, side);
  const centre = new Vector2((side * eye.focal * GAP_IN_DISTANCES) / 2, 0).add(eye.centre);
  aim(camera, { ...eye, position: eye.position.clone().add(shift), centre }, surface);
}

/**
 * Both eyes have the same camera's picture behind them, so theirs must agree all over the table's top.
 * A shear that leaves the table where it is, and takes this eye to the camera, does that.
 */
export function aimOneEyeOverPicture(camera: PerspectiveCamera, eye: Eye, side: number, surface: Size): void {
  const shift = halfGap(eye, side);
  const { x, y, z } = shift.divideScalar(-(eye.position.z + shift.z));
  const shear = new Matrix4().set(1, 0, x, 0, 0, 1, y, 0, 0, 0, 1 + z, 0, 0, 0, 0, 1);
  aim(camera, eye, surface);
  camera.updateMatrixWorld();
  camera.projectionMatrix.multiply(camera.matrixWorldInverse).multiply(shear).multiply(camera.matrixWorld);
}
