// Spots of light that face the eye: the glow of lamps, shots and sparks.
import {
  type Color,
  CustomBlending,
  Group,
  Matrix4,
  MeshBasicMaterial,
  OneFactor,
  PlaneGeometry,
  Quaternion,
  Vector3,
  ZeroFactor,
} from "three";
import { Batch } from "./Batch";
import { halo } from "./patterns";

/** They add light and cover nothing, so that they glow over a camera's picture too. */
const ADDING = {
  blending: CustomBlending,
  blendSrc: OneFactor,
  blendDst: OneFactor,
  blendSrcAlpha: ZeroFactor,
  blendDstAlpha: OneFactor,
} as const;

export class Glints {
  readonly group = new Group();
  private readonly batch = new Batch(
    this.group,
    new PlaneGeometry(),
    new MeshBasicMaterial({ ...ADDING, map: halo(), transparent: true, depthWrite: false }),
  );
  private facing = new Quaternion();

  clear(facing: Quaternion): void {
    this.facing = facing;
    this.batch.clear();
  }

  add(position: Vector3, size: number, colour: Color, strength = 1): void {
    const place = new Matrix4().compose(position, this.facing, new Vector3(size, size, size));
    this.batch.add(place, colour.clone().multiplyScalar(strength));
  }
}
