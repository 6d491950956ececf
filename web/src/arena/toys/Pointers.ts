// Marks on the table: where a vehicle should go, and what is selected.
import {
  type Color,
  ConeGeometry,
  Group,
  Matrix4,
  MeshBasicMaterial,
  MeshPhongMaterial,
  RingGeometry,
  Shape,
  ShapeGeometry,
  Vector2,
  Vector3,
} from "three";
import { Batch } from "./Batch";

const ABOVE_FELT_MM = 1.2;
const PIN_MM = { radius: 14, height: 32, gap: 32 };
// biome-ignore format: an outline reads best as one run of points
const CHEVRON_MM = [[0, 16], [-14, 0], [-14, -9], [0, 5], [14, -9], [14, 0]];
const CHEVRONS = { count: 2, gapMm: 18 };

const onFelt = ({ x, y }: Vector3) => new Matrix4().makeTranslation(x, y, ABOVE_FELT_MM);

export class Pointers {
  readonly group = new Group();
  private readonly paint = new MeshBasicMaterial({ transparent: true, opacity: 0.9, depthWrite: false });
  private readonly rings = new Batch(this.group, new RingGeometry(0.945, 1, 64), this.paint);
  private readonly chevrons = new Batch(
    this.group,
    new ShapeGeometry(new Shape(CHEVRON_MM.map(([x, y]) => new Vector2(x, y)))),
    this.paint,
  );
  private readonly pins = new Batch(
    this.group,
    new ConeGeometry(PIN_MM.radius, PIN_MM.height, 6).rotateX(-Math.PI / 2),
    new MeshPhongMaterial({ flatShading: true, emissive: "#7a6648" }),
  );

  clear(): void {
    for (const batch of [this.rings, this.chevrons, this.pins]) batch.clear();
  }

  ring(middle: Vector3, radius: number, colour: Color): void {
    this.rings.add(onFelt(middle).scale(new Vector3(radius, radius, 1)), colour);
  }

  /** Points down at a thing's top. Several on one thing are stacked, by `tier`. */
  pin({ x, y, z }: Vector3, tier: number, colour: Color): void {
    const height = z + PIN_MM.gap + PIN_MM.height * (0.5 + 0.6 * tier);
    this.pins.add(new Matrix4().makeTranslation(x, y, height), colour);
  }

  /** Chevrons on the felt, from `clearance` millimetres out. */
  lead(from: Vector3, to: Vector3, clearance: number, colour: Color): void {
    const heading = new Matrix4().makeRotationZ(Math.atan2(from.x - to.x, to.y - from.y));
    for (let chevron = 1; chevron <= CHEVRONS.count; chevron++) {
      const out = new Matrix4().makeTranslation(0, clearance + chevron * CHEVRONS.gapMm, 0);
      this.chevrons.add(onFelt(from).multiply(heading).multiply(out), colour);
    }
  }
}
