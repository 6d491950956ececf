import { childrenOf } from "./tree";
import type { View } from "./view";

/** Whether the game has physics, and so is shown by `arena/` and not as cards on a table. */
export const hasArena = ({ world }: View) => childrenOf(world.game, "arena").length > 0;
