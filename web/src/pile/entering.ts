// Finds, among the moves on offer, the one that writes down a pile's count.
import { findAll, numberOf, referenceIn } from "../world/tree";
import type { Action, View } from "../world/view";
import type { Count } from "./counting";

export interface Entry {
  action: Action;
  team: number;
  points: number;
}

export const entersPoints = ({ verb, ranges }: Action) => verb === "enter" && ranges?.points !== undefined;

function teamIn({ world }: View, { side }: Action): number | undefined {
  const node = findAll(world.game, "team").find(({ id }) => id === referenceIn(side));
  return numberOf(node, "team");
}

/** Points that the move does not take are entered as the other team's, from the rest of the deck. */
export function entryFor(view: View, actions: Action[], team: number, count: Count): Entry | undefined {
  const sweep = actions.find((action) => action.verb === "all_tricks" && teamIn(view, action) === team);
  if (sweep && count.all_tricks) return { action: sweep, team, points: count.points };
  const entries = actions.filter(entersPoints).flatMap((action) => {
    const side = teamIn(view, action);
    const points = side === team ? count.points : count.rest;
    const { min = 0, max = 0 } = action.ranges?.points ?? {};
    if (side === undefined || points < min || points > max) return [];
    return { action: { ...action, points }, team: side, points };
  });
  return entries.find((entry) => entry.team === team) ?? entries[0];
}
