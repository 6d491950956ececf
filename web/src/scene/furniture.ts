// The table itself: felt in a wooden rim, and the room that it stands in when there is no camera.
import {
  BufferGeometry,
  CircleGeometry,
  DirectionalLight,
  Float32BufferAttribute,
  Group,
  HemisphereLight,
  type Material,
  Mesh,
  MeshBasicMaterial,
  MeshPhongMaterial,
  type Object3D,
  PlaneGeometry,
  Shape,
  ShapeGeometry,
  Vector2,
} from "three";
import type { Tokens } from "../styles/tokens";
import type { Size } from "./eye";
import { feltTexture, floorTexture, woodTexture } from "./painting";
import { LAMP } from "./shading";

/** A cross-section: millimetres out from the felt's edge, and up from the felt. */
type Profile = [out: number, up: number][];

export const RIM_MM = { width: 38, height: 15 };

const CORNER = { radiusMm: 34, steps: 8 };
const GRAIN_MM = { along: 420, across: 70 };
const FLOOR_MM = { side: 4200, drop: 720 };
const TACK_MM = { radius: 7, height: 0.4 };

// biome-ignore format: a profile reads best as one run of points
const RIM: Profile = [[0, 0], [0, 8], [1.5, 12], [5, 14.4], [10, 15], [26, 15], [32, 13.6], [36.5, 9.5], [38, 4], [37, 0]];
// biome-ignore format: as above
const APRON: Profile = [[37, 0], [33, -7], [24, -10], [24, -12], [24, -75]];
// biome-ignore format: as above
const INLAY: Profile = [[10, 15], [10.5, 15.5], [12, 15.5], [12.5, 15]];

/** Points anticlockwise round a rectangle with round corners, each with the direction that leads outwards. */
function outline({ width, height }: Size, radius: number): { at: Vector2; outwards: Vector2 }[] {
  return [0, 1, 2, 3].flatMap((corner) => {
    const middle = new Vector2(
      (corner === 0 || corner === 3 ? 1 : -1) * (width / 2 - radius),
      (corner < 2 ? 1 : -1) * (height / 2 - radius),
    );
    return Array.from({ length: CORNER.steps + 1 }, (_, step) => {
      const angle = ((corner + step / CORNER.steps) * Math.PI) / 2;
      const outwards = new Vector2(Math.cos(angle), Math.sin(angle));
      return { at: middle.clone().addScaledVector(outwards, radius), outwards };
    });
  });
}

export function roundedShape(size: Size, radius: number): Shape {
  return new Shape(outline(size, radius).map(({ at }) => at));
}

/** A flat rectangle with round corners, which a texture fills. */
export function roundedSheet(size: Size, radius: number): BufferGeometry {
  const geometry = new ShapeGeometry(roundedShape(size, radius));
  const uv = geometry.getAttribute("uv");
  for (let index = 0; index < uv.count; index++) {
    uv.setXY(index, uv.getX(index) / size.width + 0.5, uv.getY(index) / size.height + 0.5);
  }
  return geometry;
}

/** A profile run round the felt, with the grain following it. */
function moulding(felt: Size, profile: Profile): BufferGeometry {
  const ring = outline(felt, CORNER.radiusMm);
  const [positions, normals, uvs, indices]: [number[], number[], number[], number[]] = [[], [], [], []];
  let along = 0;
  for (const [station, { at, outwards }] of [...ring, ...ring.slice(0, 1)].entries()) {
    along += at.distanceTo(ring[station - 1]?.at ?? at);
    for (const [step, point] of profile.entries()) {
      const [out, up] = point;
      const slope = new Vector2(...(profile[step + 1] ?? point)).sub(
        new Vector2(...(profile[step - 1] ?? point)),
      );
      slope.normalize();
      positions.push(at.x + outwards.x * out, at.y + outwards.y * out, up);
      normals.push(-slope.y * outwards.x, -slope.y * outwards.y, slope.x);
      uvs.push(along / GRAIN_MM.along, (out + up) / GRAIN_MM.across);
      const here = station * profile.length + step;
      const behind = here - profile.length;
      if (station > 0 && step > 0) indices.push(behind - 1, behind, here, behind - 1, here, here - 1);
    }
  }
  return new BufferGeometry()
    .setIndex(indices)
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("normal", new Float32BufferAttribute(normals, 3))
    .setAttribute("uv", new Float32BufferAttribute(uvs, 2));
}

export function varnishedWood(token: Tokens): MeshPhongMaterial {
  return new MeshPhongMaterial({ map: woodTexture(token), specular: "#4a3b2a", shininess: 38 });
}

export function lamps(): Object3D[] {
  const lamp = new DirectionalLight("#fff0d8", 2.5);
  lamp.position.copy(LAMP);
  return [lamp, new HemisphereLight("#ffeedd", "#3a2a20", 1.1).translateY(-1).translateZ(1)];
}

export function rim(felt: Size, token: Tokens): Mesh[] {
  const brass = new MeshPhongMaterial({ color: token("brass"), specular: "#887744", shininess: 60 });
  return [new Mesh(moulding(felt, RIM), varnishedWood(token)), new Mesh(moulding(felt, INLAY), brass)];
}

export function table(felt: Size, token: Tokens): Group {
  return new Group().add(
    new Mesh(roundedSheet(felt, CORNER.radiusMm), new MeshBasicMaterial({ map: feltTexture(token) })),
    ...rim(felt, token),
  );
}

/** All that lies below the felt. */
export function room(felt: Size, token: Tokens): Group {
  const tiles = new MeshBasicMaterial({ map: floorTexture() });
  const floor = new Mesh(new PlaneGeometry(FLOOR_MM.side, FLOOR_MM.side), tiles);
  floor.translateZ(-FLOOR_MM.drop).rotateZ(Math.PI / 4);
  // Drawn after the table, so that none of it is painted only to be hidden.
  floor.renderOrder = 1;
  return new Group().add(floor, new Mesh(moulding(felt, APRON), varnishedWood(token)));
}

/** Brass tacks in the felt, which show a player in AR where the paper's corners are. */
export function tacks(places: Vector2[], token: Tokens): Group {
  const head = new CircleGeometry(TACK_MM.radius, 20);
  const brass = new MeshBasicMaterial({ color: token("brass") });
  const group = new Group().translateZ(TACK_MM.height);
  for (const { x, y } of places) group.add(new Mesh(head, brass).translateX(x).translateY(y));
  return group;
}

/** Takes something out of the scene, and frees what the GPU holds for it. */
export function discard(object: Object3D): void {
  object.removeFromParent().traverse((part) => {
    if (!(part instanceof Mesh)) return;
    const material: Material & Partial<Pick<MeshBasicMaterial, "map">> = part.material;
    part.geometry.dispose();
    material.map?.dispose();
    material.dispose();
  });
}
