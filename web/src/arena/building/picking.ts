// From a point on the screen to a body or a place on the table. Places are the game's, with y towards seat 0.
import { Box3, Plane, type Ray, Vector2, Vector3 } from "three";
import { type Eye, project, type Size } from "../../scene/eye";
import { rayThrough } from "../cameras/eyes";
import type { Body } from "../layout";
import type { Troupe } from "../Troupe";

/** A finger that misses everything still takes a thing whose middle is this near. */
const NEAR_ENOUGH_PX = 26;
const SEARCH = { tries: 300, stepMm: 22, goldenAngle: 2.39996 };

const inGame = ({ x, y }: Vector3) => new Vector2(x, -y);

export function groundAt(eye: Eye, { x, y }: Vector2): Vector2 | undefined {
  const hit = rayThrough(eye, x, y).intersectPlane(new Plane(new Vector3(0, 0, 1)), new Vector3());
  return hit ? inGame(hit) : undefined;
}

/** A loose body may be far from where the tree has it. */
export function standingAt(troupe: Troupe, body: Body): Vector2 {
  return inGame(new Vector3().setFromMatrixPosition(troupe.placeOf(body)));
}

/** A drawn wall may run round the whole table, so only its pieces count. The ray is in its frame. */
function strikesWall(ray: Ray, { model }: Body): boolean {
  return (model.parts[0]?.solids ?? []).some(({ place, width, depth, height }) => {
    const middle = new Vector3(0, 0, height / 2).applyMatrix4(place);
    return ray.intersectsBox(new Box3().setFromCenterAndSize(middle, new Vector3(width, depth, height)));
  });
}

/** Of those under the point, the one whose middle is nearest, so that a small thing can be had beside a large one. */
export function bodyAt(eye: Eye, troupe: Troupe, bodies: Body[], point: Vector2): Body | undefined {
  const ray = rayThrough(eye, point.x, point.y);
  const candidates = bodies.flatMap((body) => {
    const [place, bounds] = [troupe.placeOf(body), troupe.boundsOf(body)];
    const middle = project(eye, bounds.getCenter(new Vector3()).applyMatrix4(place));
    const missPx = middle?.distanceTo(point) ?? Infinity;
    const own = ray.clone().applyMatrix4(place.clone().invert());
    if (body.model.drawn) return strikesWall(own, body) ? { body, missPx: NEAR_ENOUGH_PX } : [];
    const isUnder = own.intersectsBox(bounds);
    return isUnder || missPx < NEAR_ENOUGH_PX ? { body, missPx } : [];
  });
  return candidates.sort((a, b) => a.missPx - b.missPx)[0]?.body;
}

export function onTable({ x, y }: Vector2, { width, height }: Size): { x: number; y: number } {
  const within = (value: number, side: number) => Math.round(Math.max(-side / 2, Math.min(side / 2, value)));
  return { x: within(x, width), y: within(y, height) };
}

/** The first place, spiralling out from the middle, where a new thing would touch nothing. Failing that, the middle. */
export function clearPlace(troupe: Troupe, bodies: Body[], felt: Size, reach: number): Vector2 {
  const taken = bodies
    .filter(({ model }) => !model.drawn)
    .map((body) => troupe.boundsOf(body).clone().applyMatrix4(troupe.placeOf(body)));
  for (let attempt = 0; attempt < SEARCH.tries; attempt++) {
    const point = new Vector3().setFromCylindricalCoords(
      SEARCH.stepMm * Math.sqrt(attempt) * (Math.max(felt.width, felt.height) / 800),
      attempt * SEARCH.goldenAngle,
      0,
    );
    point.set(point.x, point.z, 0);
    const fits = Math.abs(point.x) + reach < felt.width / 2 && Math.abs(point.y) + reach < felt.height / 2;
    if (fits && taken.every((bounds) => bounds.distanceToPoint(point) > reach)) return inGame(point);
  }
  return new Vector2();
}

/** The way along the table, squared to its sides, that looks like a step across or up the screen. */
export function stepOnTable({ turn }: Eye, across: number, up: number): Vector2 {
  const right = new Vector3(1, 0, 0).applyQuaternion(turn);
  const quarters = Math.round(Math.atan2(right.y, right.x) / (Math.PI / 2));
  return inGame(new Vector3(across, up, 0).applyAxisAngle(new Vector3(0, 0, 1), (quarters * Math.PI) / 2));
}
