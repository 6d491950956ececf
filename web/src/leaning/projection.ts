// The screen as a pane of glass: what lies in the glass stays put while the eye moves, and all else shifts as it would.
import { Vector2, Vector3 } from "three";
import type { Eye } from "../scene/eye";

/** How far the eye has moved, in shares of its distance from the glass: to the right, up, and away. */
export type Lean = Vector3;

/** The host allows a shot no more. */
const MOST = new Vector3(0.5, 0.35, 0.3);

export const limited = (lean: Lean): Lean => lean.clone().clamp(MOST.clone().negate(), MOST);

/** From -1 to 1 each way, as a lean. */
export const shareOfMost = (x: number, y: number): Lean => new Vector3(x, y, 0).multiply(MOST);

/**
 * An off-axis projection. The glass faces the eye and passes through `onGlass`. The eye moves and does not turn,
 * so the point of the screen that it looks straight at moves with it.
 */
export function leant(eye: Eye, onGlass: Vector3, lean: Lean): Eye {
  const { position, turn, focal, centre } = eye;
  const distance = position.clone().sub(onGlass).applyQuaternion(turn.clone().invert()).z;
  return {
    position: lean.clone().multiplyScalar(distance).applyQuaternion(turn).add(position),
    turn,
    focal: focal * (1 + lean.z),
    centre: new Vector2(lean.x, -lean.y).multiplyScalar(focal).add(centre),
  };
}
