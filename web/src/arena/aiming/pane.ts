// An upright glass through which an arena is seen. Aims are from its middle, in shares of its width, with y up.
import { Plane, Vector2, Vector3 } from "three";
import type { Area } from "../../play/surface";
import { type Eye, turnOf } from "../../scene/eye";
import { rayThrough } from "../cameras/eyes";
import type { Pane } from "../layout";

/** So much of what frames it is shown too. */
const MARGIN_MM = 16;

export const middleOfPane = ({ y, z, height }: Pane) => new Vector3(0, -y, z + height / 2);

/** From straight in front, with the pane as large as it fits in an area. */
export function paneEye(pane: Pane, { x, y, width, height }: Area): Eye {
  const scale = Math.min(width / (pane.width + 2 * MARGIN_MM), height / (pane.height + 2 * MARGIN_MM));
  return {
    position: middleOfPane(pane).add(new Vector3(0, -pane.distance, 0)),
    turn: turnOf(0, 90),
    focal: Math.max(1, scale * pane.distance),
    centre: new Vector2(x + width / 2, y + height / 2),
  };
}

export function aimThrough(pane: Pane, eye: Eye, x: number, y: number): Vector2 {
  const middle = middleOfPane(pane);
  const glass = new Plane(new Vector3(0, 1, 0), pane.y);
  const mark = rayThrough(eye, x, y).intersectPlane(glass, new Vector3()) ?? middle;
  return new Vector2(mark.x, mark.z - middle.z).divideScalar(pane.width);
}

export const markOf = (pane: Pane, aim: Vector2) =>
  new Vector3(aim.x, 0, aim.y).multiplyScalar(pane.width).add(middleOfPane(pane));
