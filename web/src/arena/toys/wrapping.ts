// Lays a finish's texture on a solid, at a size that does not depend on the solid's.
import { type BufferGeometry, Float32BufferAttribute, Triangle, Vector3 } from "three";
import type { Solid } from "../models";

/** The millimetres that one copy of each texture covers. */
const TILE_MM = { brick: [36, 30], grain: [150, 45] } as const;
const STRIPE_MM = 16;
const CHEQUER_MM = 9;

const AXES = [0, 1, 2] as const;

/** It is given a point measured from the solid's lowest corner, and the two axes that lie in its face. */
type Wrap = (point: number[], sides: number[], face: [across: number, up: number]) => number[];

const at = (values: number[], axis: number) => values[axis] ?? 0;

const oncePerFace: Wrap = (point, sides, face) => face.map((axis) => at(point, axis) / at(sides, axis));

const WRAPS: Record<string, Wrap> = {
  crate: oncePerFace,
  card: oncePerFace,
  brick: (point, _, face) => face.map((axis, which) => at(point, axis) / at([...TILE_MM.brick], which)),
  stripes(point, sides) {
    const length = Math.max(...sides);
    const pairs = Math.max(1, Math.round(length / (2 * STRIPE_MM))) + 0.5;
    return [(pairs * at(point, sides.lastIndexOf(length))) / length, 0.5];
  },
  chequer(point, sides, face) {
    const breadth = at(
      [...sides].sort((a, b) => a - b),
      1,
    );
    const cell = breadth / Math.max(2, Math.round(breadth / CHEQUER_MM));
    const cells = (axis: number) => Math.max(1, Math.round(at(sides, axis) / cell));
    return face.map((axis) => (cells(axis) * at(point, axis)) / at(sides, axis) / 2);
  },
};

/** The grain runs along the face's longer side. */
const grain: Wrap = (point, sides, face) =>
  [...face]
    .sort((a, b) => at(sides, b) - at(sides, a))
    .map((axis, which) => at(point, axis) / at([...TILE_MM.grain], which));

/** The geometry is unindexed, and about its own middle. */
export function wrap(geometry: BufferGeometry, { width, depth, height, finish = "" }: Solid): BufferGeometry {
  const sides = [width, depth, height];
  const half = new Vector3(...sides).divideScalar(2);
  const positions = geometry.getAttribute("position");
  const uvs: number[] = [];
  for (let first = 0; first < positions.count; first += 3) {
    const triangle = new Triangle().setFromAttributeAndIndices(positions, first, first + 1, first + 2);
    const normal = triangle.getNormal(new Vector3()).toArray().map(Math.abs);
    const facing = normal.indexOf(Math.max(...normal));
    const [across = 0, up = 1] = AXES.filter((axis) => axis !== facing);
    for (const corner of [triangle.a, triangle.b, triangle.c]) {
      uvs.push(...(WRAPS[finish] ?? grain)(corner.add(half).toArray(), sides, [across, up]));
    }
  }
  return geometry.setAttribute("uv", new Float32BufferAttribute(uvs, 2));
}
