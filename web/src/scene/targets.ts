// Keeps the buttons for pieces, squares and zones, which lie over the canvas, on the things that they stand for.
import { Vector3 } from "three";
import { sightPaths } from "../flat/Sights";
import type { Sights } from "../world/figures";
import { type Eye, pointOf, project, type Size, turnOf } from "./eye";
import type { Stance } from "./stances";

/** A flat patch in the scene. */
export interface Mark {
  extent: Size;
  stance(eye: Eye): Omit<Stance, "over">;
}

/** Gives where a point of the patch is on the screen. Its edges are at -1 and 1. */
function locatorOf({ extent, stance: stanceFor }: Mark, eye: Eye) {
  const stance = stanceFor(eye);
  const turn = turnOf(stance.angle).multiply(stance.tip);
  return (across: number, down: number) => {
    const offset = new Vector3(across * extent.width, -down * extent.height, 0).multiplyScalar(
      stance.size / 2,
    );
    return project(eye, offset.applyQuaternion(turn).add(pointOf(stance)));
  };
}

export function pinSights(drawing: SVGElement, eye: Eye, sights: Sights, marks: Map<number, Mark>): void {
  const paths = sightPaths(sights, (id, across, down) => {
    const mark = marks.get(id);
    return mark && locatorOf(mark, eye)(across, down);
  });
  for (const [index, path] of paths.entries()) drawing.children[index]?.setAttribute("d", path);
}

/** `marks` has one for each button, in their order. */
export function pinTargets(list: HTMLElement, eye: Eye, marks: (Mark | undefined)[]): void {
  pin([...list.querySelectorAll("button")], eye, marks);
}

/** Lays the marks of `flat/Placings` on their squares, and the line between each pair. */
export function pinPlacings(layer: HTMLElement, eye: Eye, marks: Map<number, Mark>): void {
  for (const placing of layer.children) {
    const ends = [...placing.querySelectorAll<HTMLElement>("[data-square]")];
    const squares = ends.map(({ dataset }) => marks.get(Number(dataset.square)));
    pin(ends, eye, squares);
    const way = placing.querySelector("line");
    for (const [index, { style }] of ends.entries()) {
      way?.setAttribute(`x${index + 1}`, style.left || "0");
      way?.setAttribute(`y${index + 1}`, style.top || "0");
    }
  }
}

function pin(buttons: HTMLElement[], eye: Eye, marks: (Mark | undefined)[]): void {
  for (const [index, button] of buttons.entries()) {
    const mark = marks[index];
    if (!mark) continue;
    const at = locatorOf(mark, eye);
    const [middle, right, foot] = [at(0, 0), at(1, 0), at(0, 1)];
    button.hidden = !middle || !right || !foot;
    if (!middle || !right || !foot) continue;
    const [across, down] = [right.sub(middle), foot.sub(middle)];
    const [width, height] = [2 * across.length(), 2 * down.length()];
    Object.assign(button.style, {
      left: `${middle.x.toFixed(1)}px`,
      top: `${middle.y.toFixed(1)}px`,
      width: `${width.toFixed(1)}px`,
      height: `${height.toFixed(1)}px`,
      transform: `matrix(${[...across.normalize(), ...down.normalize()].map((part) => part.toFixed(3))}, 0, 0)`,
    });
  }
}
