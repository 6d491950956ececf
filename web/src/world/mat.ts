// Which mat a table stands on in AR.
import { childrenOf, numberOf, textOf } from "./tree";
import type { View } from "./view";

export const DESIGNS = ["markers", "garden", "harbour", "screen", "own"] as const;

export type Design = (typeof DESIGNS)[number];

export interface Mat {
  design: Design;
  /** In millimetres. */
  width: number;
  /** Of the owner's picture, which the table keeps whatever its design is. Changes with each one sent. */
  edition?: string;
}

export function matOf({ world }: View): Mat {
  const [node] = childrenOf(world.table, "mat");
  return {
    design: DESIGNS.find((design) => design === textOf(node, "design")) ?? "markers",
    width: numberOf(node, "width") ?? 0,
    edition: node?.edition?.toString(),
  };
}
