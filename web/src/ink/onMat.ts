// Takes a drawing from a camera's frame to the table's own millimetres, by the mat's pose in that frame.
import type { Drawing, MatSighting, Size } from "feltwork-tracker";
import { Vector2 } from "three";
import { groundAt } from "../arena/building/picking";
import { trackedEye } from "../arena/cameras/eyes";
import { FORMAT, type Level, movedShapes } from "./levels";

/** Its page is the whole table, which has the mat in its middle. */
export function levelOnMat({ shapes }: Drawing, mat: MatSighting, frame: Size, felt: Size): Level {
  const eye = trackedEye(mat.view, mat.focal, frame, frame);
  const placed = movedShapes(shapes, ([x, y]) => {
    const across = mat.mirrored ? frame.width - x - 0.5 : x + 0.5;
    const ground = groundAt(eye, new Vector2(across, y + 0.5)) ?? new Vector2();
    return [ground.x + felt.width / 2, ground.y + felt.height / 2];
  });
  return { format: FORMAT, ...felt, shapes: placed };
}
