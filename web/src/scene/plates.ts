// Keeps the players' names, which are text over the canvas, at their places on the table.
import { MathUtils } from "three";
import { type Eye, project } from "./eye";
import type { Setting } from "./setting";

const MARGIN_PX = 4;

/** A name whose place is out of sight waits at the edge, so that whose turn it is can always be seen. */
export function pinPlates(list: HTMLElement, eye: Eye, { pins, chair: { area } }: Setting): void {
  const plates = [...list.children].filter((child) => child instanceof HTMLElement);
  // Everything is measured before anything is moved, so that the page is laid out once.
  const boxes = plates.map((plate) => plate.getBoundingClientRect());
  for (const [index, plate] of plates.entries()) {
    const [pin, box] = [pins[index], boxes[index]];
    const at = pin && project(eye, pin);
    if (!at || !box) continue;
    const keepWithin = (middle: number, size: number, from: number, room: number) =>
      `${MathUtils.clamp(middle, from + size / 2 + MARGIN_PX, from + room - size / 2 - MARGIN_PX).toFixed(1)}px`;
    plate.style.left = keepWithin(at.x, box.width, area.x, area.width);
    plate.style.top = keepWithin(at.y, box.height, area.y, area.height);
  }
}
