// Wipes the canvas clear wherever a hand is in the station's picture.
import type { Mask } from "feltwork-tracker";
import {
  CustomBlending,
  DataTexture,
  LinearFilter,
  Mesh,
  MeshBasicMaterial,
  NotEqualStencilFunc,
  OneMinusSrcAlphaFactor,
  PlaneGeometry,
  ZeroFactor,
} from "three";
import { REAL_STENCIL } from "./Finishes";

const RGBA_BYTES = 4;

export class Stencil {
  /** The mask has the props too. They are left out, or a car would vanish as it drove up a ramp. */
  private readonly material = new MeshBasicMaterial({
    transparent: true,
    depthTest: false,
    blending: CustomBlending,
    blendSrc: ZeroFactor,
    blendDst: OneMinusSrcAlphaFactor,
    stencilWrite: true,
    stencilRef: REAL_STENCIL,
    stencilFunc: NotEqualStencilFunc,
  });
  readonly mesh = Object.assign(new Mesh(new PlaneGeometry(), this.material), {
    visible: false,
    renderOrder: 1,
  });

  show(mask?: Mask): void {
    this.mesh.visible = mask !== undefined;
    this.material.map?.dispose();
    if (!mask) return;
    const texels = new Uint8Array(RGBA_BYTES * mask.data.length);
    mask.data.forEach((cell, at) => {
      texels[RGBA_BYTES * at + 3] = cell;
    });
    const smooth = { magFilter: LinearFilter, minFilter: LinearFilter, flipY: true, needsUpdate: true };
    this.material.map = Object.assign(new DataTexture(texels, mask.width, mask.height), smooth);
  }
}
