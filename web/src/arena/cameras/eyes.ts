// The eyes from which an arena is seen. Each is a pinhole in the table's millimetres.
import { Box2, MathUtils, Matrix4, Quaternion, Ray, Vector2, Vector3 } from "three";
import type { Area } from "../../play/surface";
import { type Eye, project, type Size, turnOf, unproject } from "../../scene/eye";
import { RIM_MM } from "../../scene/furniture";

/** Tilts are degrees from straight above. */
const OVERVIEW = {
  distanceInTables: 1.45,
  tilt: { least: 35, most: 55, step: 5 },
  marginPx: 6,
};
/** Lengths are the vehicle's own. A forklift is seen from nearly above, or it would hide its forks. */
const STANCES = {
  car: { tilt: 58, distance: 5.8, ahead: 1.5 },
  forklift: { tilt: 30, distance: 3.5, ahead: 0.7 },
};
const CHASE = { lagMs: 170, settled: 0.002 };

const middleOf = ({ x, y, width, height }: Area) => new Vector2(x + width / 2, y + height / 2);

function orbiting(point: Vector3, bearing: number, tilt: number, distance: number) {
  const turn = turnOf(bearing, tilt);
  return { turn, position: new Vector3(0, 0, distance).applyQuaternion(turn).add(point) };
}

/** Shows all of some points, as large as they fit in an area. */
function framing(stance: Pick<Eye, "position" | "turn">, points: Vector3[], area: Area): Eye {
  const unit = { ...stance, focal: 1, centre: new Vector2() };
  const seen = new Box2().setFromPoints(points.flatMap((point) => project(unit, point) ?? []));
  const { x: across, y: down } = seen.getSize(new Vector2());
  const margins = 2 * OVERVIEW.marginPx;
  const focal = Math.max(1, Math.min((area.width - margins) / across, (area.height - margins) / down));
  return { ...stance, focal, centre: middleOf(area).addScaledVector(seen.getCenter(new Vector2()), -focal) };
}

function cornersOf(low: Vector3, high: Vector3): Vector3[] {
  return [low.x, high.x].flatMap((x) =>
    [low.y, high.y].flatMap((y) => [low.z, high.z].map((z) => new Vector3(x, y, z))),
  );
}

/** The whole table, from its end if that suits the area better, and from as low as leaves it nearly as large. */
export function overviewEye(felt: Size, headroom: number, area: Area): Eye {
  const edge = new Vector3(felt.width / 2 + RIM_MM.width, felt.height / 2 + RIM_MM.width, 0);
  const points = [
    ...cornersOf(edge.clone().negate(), edge),
    ...cornersOf(new Vector3(0, -felt.height / 2), new Vector3(0, felt.height / 2, headroom)),
  ];
  const bearing = (felt.width - felt.height) * (area.width - 0.9 * area.height) < 0 ? 90 : 0;
  const distance = OVERVIEW.distanceInTables * Math.max(felt.width, felt.height);
  const { least, most, step } = OVERVIEW.tilt;
  const from = (tilt: number) => framing(orbiting(new Vector3(), bearing, tilt, distance), points, area);
  const filled = (tilt: number) => from(tilt).focal * Math.cos(MathUtils.degToRad(tilt)) ** 0.2;
  let best = least;
  for (let tilt = least; tilt <= most; tilt += step) {
    if (filled(tilt) > filled(best)) best = tilt;
  }
  return from(best);
}

/** One thing alone, from in front and to the side. */
export function portraitEye(low: Vector3, high: Vector3, area: Area): Eye {
  const stance = orbiting(low.clone().lerp(high, 0.5), 35, 62, 3 * low.distanceTo(high) + 100);
  return framing(stance, cornersOf(low, high), area);
}

/** The largest rectangle of the table's shape in the middle of an area. */
export function fitted(felt: Size, area: Area): Area {
  const scale = Math.min(area.width / felt.width, area.height / felt.height);
  const [width, height] = [scale * felt.width, scale * felt.height];
  return { x: area.x + (area.width - width) / 2, y: area.y + (area.height - height) / 2, width, height };
}

/** A camera's picture that has been straightened is the table seen off-axis: from its place, but facing straight down. */
export function straightenedEye(position: Vector3, felt: Size, picture: Area): Eye {
  const scale = picture.width / felt.width;
  const centre = middleOf(picture).addScaledVector(new Vector2(position.x, -position.y), scale);
  return { position, turn: new Quaternion(), focal: scale * position.z, centre };
}

/** The tracker's camera, for a frame that is centred and cropped to cover the surface. */
export function trackedEye(view: number[], focal: number, frame: Size, { width, height }: Size): Eye {
  const [position, turn] = [new Vector3(), new Quaternion()];
  new Matrix4().fromArray(view).invert().decompose(position, turn, new Vector3());
  const zoom = Math.max(width / frame.width, height / frame.height);
  return { position, turn, focal: focal * zoom, centre: new Vector2(width / 2, height / 2) };
}

export function rayThrough(eye: Eye, x: number, y: number): Ray {
  return new Ray(eye.position, unproject(eye, x, y, 1).sub(eye.position).normalize());
}

/** Follows a vehicle from behind, swinging round a little after it does. */
export class Chase {
  /** It has caught up. */
  settled = true;
  private heading?: number;
  private lastMs = 0;

  constructor(private readonly drive?: string) {}

  eye(vehicle: Matrix4, length: number, area: Area, nowMs: number): Eye {
    const { tilt, distance, ahead: lead } = STANCES[this.drive === "forklift" ? "forklift" : "car"];
    // The axle keeps its direction when a vehicle noses up or loops.
    const axle = new Vector3().setFromMatrixColumn(vehicle, 0);
    const wanted = Math.atan2(axle.y, axle.x);
    const from = this.heading ?? wanted;
    const swing = MathUtils.euclideanModulo(wanted - from + Math.PI, 2 * Math.PI) - Math.PI;
    const elapsedMs = this.settled ? 16 : nowMs - this.lastMs;
    this.heading = from + swing * (1 - Math.exp(-elapsedMs / CHASE.lagMs));
    this.settled = Math.abs(swing) < CHASE.settled;
    this.lastMs = nowMs;

    const bearing = MathUtils.radToDeg(this.heading);
    const ahead = new Vector3(0, lead * length, 0).applyQuaternion(turnOf(bearing));
    const point = new Vector3().setFromMatrixPosition(vehicle).setZ(0).add(ahead);
    const stance = orbiting(point, bearing, tilt, distance * length);
    return { ...stance, focal: Math.min(1.2 * area.width, 1.25 * area.height), centre: middleOf(area) };
  }
}
