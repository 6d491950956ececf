// Keeps the players' names, which are text over the canvas, at their places on the table.
import { MathUtils } from "three";
import { type Eye, project } from "./eye";
import type { Setting } from "./setting";

const MARGIN_PX = 4;

/** How far a name reaches from its middle. Sideways, that takes in its tokens and what its player has said. */
function reachOf(plate: HTMLElement) {
  const { x, width, height } = plate.getBoundingClientRect();
  const parts = [...plate.children]
    .map((part) => part.getBoundingClientRect())
    .filter((part) => part.width > 0);
  const middle = x + width / 2;
  return {
    left: middle - Math.min(x, ...parts.map(({ left }) => left)) + MARGIN_PX,
    right: Math.max(x + width, ...parts.map(({ right }) => right)) - middle + MARGIN_PX,
    upright: height / 2 + MARGIN_PX,
  };
}

/** A name whose place is out of sight waits at the edge, so that whose turn it is can always be seen. */
export function pinPlates(list: HTMLElement, eye: Eye, { pins, chair: { area } }: Setting): void {
  const plates = [...list.children].filter((child) => child instanceof HTMLElement);
  // Everything is measured before anything is moved, so that the page is laid out once.
  const reaches = plates.map(reachOf);
  for (const [index, plate] of plates.entries()) {
    const [pin, reach] = [pins[index], reaches[index]];
    const at = pin && project(eye, pin);
    if (!at || !reach) continue;
    const x = MathUtils.clamp(at.x, area.x + reach.left, area.x + area.width - reach.right);
    const y = MathUtils.clamp(at.y, area.y + reach.upright, area.y + area.height - reach.upright);
    plate.style.left = `${x.toFixed(1)}px`;
    plate.style.top = `${y.toFixed(1)}px`;
  }
}
