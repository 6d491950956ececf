// Real pieces that are out of place, from a view's `live` tree.
import { findAll, numberOf } from "./tree";
import type { View } from "./view";

export interface Placing {
  id: number;
  /** Missing where a sensor grid feels something that is no piece of the game's. */
  piece?: number;
  /** Where it must go; with none, off the board. */
  square?: number;
  /** The square on which it wrongly stands. */
  from?: number;
}

export function placingsOf({ world }: View): Placing[] {
  return findAll(world.live, "placing").map((node) => ({
    id: node.id,
    piece: numberOf(node, "piece"),
    square: numberOf(node, "square"),
    from: numberOf(node, "from"),
  }));
}
