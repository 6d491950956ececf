// Pieces that keep numbers of their own, such as a miniature's health, and what they see and aim at.
import { everyNode, findAll, numberOf, referenceIn, type Value, type WorldNode } from "./tree";
import type { View } from "./view";

export interface Tally {
  name: string;
  value: Value;
  /** The piece's NAME_max, with which the number is a gauge. */
  most?: number;
}

/** Squares, by their ids. */
export interface Sights {
  shaded: number[];
  lines: [from: number, to: number][];
}

export const nodeIn = ({ world }: View, id?: number) =>
  id === undefined ? undefined : everyNode(world.game).find((node) => node.id === id);

export const countersOf = ({ world }: View) => findAll(world.game, "counter").map(({ name }) => String(name));

/** Those of the game's counters that a piece has. */
export function talliesOf(node: WorldNode, counters: string[]): Tally[] {
  return (node.kind === "piece" ? counters : []).flatMap((name) => {
    const value = node[name];
    if (value === undefined || value === "" || Array.isArray(value)) return [];
    return { name, value, most: numberOf(node, `${name}_max`) };
  });
}

/** What the `viewer` cannot see, with lines from it to its `targets`, and from any piece to its `aim`. */
export function sightsOf(view: View, viewer: number | undefined, targets: ReadonlySet<number>): Sights {
  const squares = findAll(view.world.game, "square");
  const standing = squares.flatMap((square) => (square.children ?? []).map((node) => ({ node, square })));
  const squareUnder = (id?: number) => standing.find(({ node }) => node.id === id)?.square.id;
  const aims = standing.flatMap(({ node, square }): Sights["lines"] => {
    const to = squareUnder(referenceIn(node.aim));
    return to === undefined ? [] : [[square.id, to]];
  });
  const looking = standing.find(({ node }) => node.id === viewer && node.sight !== undefined);
  if (!looking) return { shaded: [], lines: aims };
  const from = looking.square.id;
  const seen = new Set(
    String(looking.node.sight)
      .match(/gid\d+/g)
      ?.map(referenceIn),
  );
  const inReach = squares.filter(({ id, children }) => children && targets.has(id));
  return {
    shaded: squares.map(({ id }) => id).filter((id) => id !== from && !seen.has(id)),
    lines: [...aims, ...inReach.map(({ id }): [number, number] => [from, id])],
  };
}
