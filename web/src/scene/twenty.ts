// A die of twenty sides, lying on one of them. Its top face shows the middle of its picture.
import { type BufferGeometry, CircleGeometry, IcosahedronGeometry, Quaternion, Vector3 } from "three";
import { CHIP } from "../layout/arrange";

/** Against the radius of its outline from above. */
const RADIUS = { body: 1.018, face: 0.618, toFace: 0.809 };
const OUTLINE_MM = CHIP.width / 2;
const UP = new Vector3(0, 0, 1);

export function twentyFace(): BufferGeometry {
  const geometry = new CircleGeometry(RADIUS.face * OUTLINE_MM, 3, Math.PI / 2);
  const [places, uv] = [geometry.getAttribute("position"), geometry.getAttribute("uv")];
  for (let index = 0; index < uv.count; index++) {
    uv.setXY(index, places.getX(index) / CHIP.width + 0.5, places.getY(index) / CHIP.height + 0.5);
  }
  return geometry;
}

/** It hangs from the plane of that face. */
export function twentyBody(): BufferGeometry {
  const geometry = new IcosahedronGeometry(RADIUS.body * OUTLINE_MM);
  const corner = (index: number) =>
    new Vector3().fromBufferAttribute(geometry.getAttribute("position"), index);
  const outwards = corner(0).add(corner(1)).add(corner(2)).normalize();
  geometry.applyQuaternion(new Quaternion().setFromUnitVectors(outwards, UP));
  const { x, y } = corner(0);
  return geometry.rotateZ(Math.PI / 2 - Math.atan2(y, x)).translate(0, 0, -RADIUS.toFace * OUTLINE_MM);
}
