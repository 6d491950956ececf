// Who scores: the teams or, in a game without teams, the seats.
import { colourOf, seatsOf, teamsOf } from "./people";
import { keepsScoreOnly } from "./surface";
import { childrenOf, findAll, numberOf, type WorldNode } from "./tree";
import type { View } from "./view";

export interface Side {
  /** The number of the team or seat, which is also its column on the sheet. */
  side: number;
  colour: number;
  score: number;
  /** Where the game counts them. */
  tricks?: number;
  /** A team's own counters, such as its points in this deal. A player's are under their name. */
  counters: { name: string; value: number }[];
}

export function linesOf(view: View): WorldNode[] {
  return findAll(view.world.game, "line");
}

/** Whether a line has rows that say how it came about. */
export const isReckoned = (line: WorldNode) => childrenOf(line, "row").length > 0;

export const hasSheet = (view: View) => findAll(view.world.game, "sheet").length > 0;

/** A sheet with no width is put away, and opens only from the scores. */
export const sheetLiesOpen = (view: View) =>
  findAll(view.world.game, "sheet").some(({ width }) => width !== 0);

/** None in a game that keeps no score. */
export function sidesOf(view: View): Side[] {
  const inTeams = teamsOf(view).length > 0;
  const nodes = findAll(view.world.game, inTeams ? "team" : "player");
  if (!hasSheet(view) && nodes.every(({ score }) => score === undefined)) return [];
  const last = linesOf(view).at(-1);
  // Where nobody watches the cards, nothing is counted during a deal.
  const counted =
    inTeams && !keepsScoreOnly(view)
      ? findAll(view.world.game, "counter").map(({ name }) => String(name))
      : [];
  return (inTeams ? teamsOf(view) : seatsOf(view)).map((_, side) => {
    const node = nodes.find((candidate) => candidate[inTeams ? "team" : "seat"] === side);
    const score = numberOf(node, "score") ?? numberOf(last, `total${side}`) ?? 0;
    const counters = counted.flatMap((name) => {
      const value = numberOf(node, name);
      return value === undefined ? [] : { name, value };
    });
    return { side, colour: colourOf(side), score, counters, tricks: numberOf(node, "tricks") };
  });
}
