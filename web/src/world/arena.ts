import { childrenOf } from "./tree";
import type { View } from "./view";

/** Whether the game has physics, and so is shown by `arena/` and not as cards on a table. */
export const hasArena = ({ world }: View) => childrenOf(world.game, "arena").length > 0;

/** Whether that is seen only through an upright glass, and so never in AR. */
export const hasPane = ({ world }: View) => childrenOf(world.game, "pane").length > 0;

/** Whether that arena is a page with a drawing on it, and so is shown by `page/`. */
export const hasPage = ({ world }: View) => childrenOf(world.game, "page").length > 0;

/** The points of each ring in a text such as "x y x y x y, x y ...". */
export function ringsIn(text: string): [x: number, y: number][][] {
  return (text ? text.split(",") : []).map((ring) => {
    const numbers = ring.trim().split(/\s+/).map(Number);
    return numbers.flatMap((x, at): [number, number][] => (at % 2 === 0 ? [[x, numbers[at + 1] ?? 0]] : []));
  });
}
