// The geometry of solids and wheels, with softened edges that catch the light. All of it is unindexed, to be merged.
import {
  BoxGeometry,
  type BufferGeometry,
  CylinderGeometry,
  ExtrudeGeometry,
  IcosahedronGeometry,
  LatheGeometry,
  Shape,
  SphereGeometry,
  Vector2,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import type { Obstacle } from "../layout";
import type { Bulk, Solid } from "../models";

/** An edge's radius, as a share of the thinnest side and at most. */
const EDGES: Record<string, { share: number; mostMm: number }> = {
  metal: { share: 0.36, mostMm: 4 },
  glass: { share: 0.36, mostMm: 4 },
  card: { share: 0.02, mostMm: 0.4 },
};
const USUAL_EDGE = { share: 0.14, mostMm: 1.2 };
/** A box no larger than this is not worth nine times the triangles. */
const TINY_MM = 12;
const SIDES = { round: 20, carved: 9 };
const QUARTER_TURN = Math.PI / 2;

type Profile = [radius: number, along: number][];

/** About the y axis. */
function turned(profile: Profile, sides = SIDES.round): BufferGeometry {
  const points = profile.map((point) => new Vector2(...point));
  return new LatheGeometry(points, sides).toNonIndexed();
}

function edgeOf({ width, depth, height, finish = "" }: Solid): number {
  const { share, mostMm } = EDGES[finish] ?? USUAL_EDGE;
  return Math.min(mostMm, share * Math.min(width, depth, height));
}

/** A cylinder or cone about the y axis, as wide as `across`. */
function spindle(solid: Solid, across: number, length: number): BufferGeometry {
  const [radius, end, edge] = [across / 2, length / 2, edgeOf(solid) / 2];
  const sides = solid.finish === "leaves" ? SIDES.carved : SIDES.round;
  const foot: Profile = [
    [0, -end],
    [radius - edge, -end],
    [radius, edge - end],
  ];
  if (solid.shape === "cone") return turned([...foot, [edge, end - edge], [0, end]], sides);
  const head = foot.map(([out, along]): Profile[number] => [out, -along]).reverse();
  return turned([...foot, ...head], sides);
}

/** A cone points up or, lying, to the right or to the front. */
function round(solid: Solid): BufferGeometry {
  const { width, depth, height, lies } = solid;
  if (lies === "y") return spindle(solid, width, depth).scale(1, 1, height / width);
  if (lies === "x")
    return spindle(solid, depth, width)
      .rotateZ(-QUARTER_TURN)
      .scale(1, 1, height / depth);
  return spindle(solid, width, height)
    .rotateX(QUARTER_TURN)
    .scale(1, depth / width, 1);
}

function ramp({ width, depth, height }: Bulk): BufferGeometry {
  const [front, top] = [depth / 2, height / 2];
  const side = new Shape([new Vector2(-front, -top), new Vector2(front, -top), new Vector2(front, top)]);
  return new ExtrudeGeometry(side, { depth: width, bevelEnabled: false })
    .translate(0, 0, -width / 2)
    .rotateX(QUARTER_TURN)
    .rotateZ(QUARTER_TURN);
}

function ball({ width, depth, height, finish }: Solid): BufferGeometry {
  const unit =
    finish === "leaves" ? new IcosahedronGeometry(0.5, 1) : new SphereGeometry(0.5, 18, 12).toNonIndexed();
  return unit.scale(width, depth, height);
}

/** About its own middle. */
export function shapeOf(solid: Solid): BufferGeometry {
  const { shape, width, depth, height } = solid;
  if (shape === "cylinder" || shape === "cone") return round(solid);
  if (solid.corners)
    return new ExtrudeGeometry(new Shape(solid.corners), { depth: height, bevelEnabled: false }).translate(
      0,
      0,
      -height / 2,
    );
  if (shape === "ramp") return ramp(solid);
  if (shape === "sphere") return ball(solid);
  if (Math.max(width, depth, height) <= TINY_MM) return new BoxGeometry(width, depth, height).toNonIndexed();
  return new RoundedBoxGeometry(width, depth, height, 1, edgeOf(solid));
}

// biome-ignore format: a profile reads best as one run of points
const TYRE: Profile = [[0.55, -0.8], [0.72, -1], [0.9, -0.92], [1, -0.5], [1, 0.5], [0.9, 0.92], [0.72, 1], [0.55, 0.8]];
// biome-ignore format: as above
const HUB: Profile = [[0, -1.12], [0.2, -1.05], [0.26, -0.85], [0.6, -0.88], [0.6, 0.88], [0.26, 0.85], [0.2, 1.05], [0, 1.12]];
const STUDS = { count: 4, radius: 0.085, out: 0.42, length: 1.86 };

/** About its hub, with x as its axle. The studs show it turning. */
export function wheelShapes(radius: number, width: number) {
  const fitted = (unit: BufferGeometry) => unit.scale(radius, width / 2, radius).rotateZ(QUARTER_TURN);
  const studs = Array.from({ length: STUDS.count }, (_, stud) =>
    new CylinderGeometry(STUDS.radius, STUDS.radius, STUDS.length, 6)
      .toNonIndexed()
      .translate(STUDS.out, 0, 0)
      .rotateY((2 * Math.PI * stud) / STUDS.count),
  );
  return { rubber: [turned(TYRE, 16), ...studs].map(fitted), hub: fitted(turned(HUB, 16)) };
}

/** Where it stands on the table. */
export function obstacleShape({ outline, height }: Obstacle): BufferGeometry {
  const corners = outline.flatMap((x, at) => (at % 2 === 0 ? new Vector2(x, -(outline[at + 1] ?? 0)) : []));
  return new ExtrudeGeometry(new Shape(corners), { depth: height, bevelEnabled: false });
}
