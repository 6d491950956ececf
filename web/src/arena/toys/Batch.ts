// Any number of copies of one shape, drawn in one call. It is filled afresh for each frame.
import {
  type BufferGeometry,
  Color,
  DynamicDrawUsage,
  InstancedMesh,
  type Material,
  type Matrix4,
  type Object3D,
} from "three";

const WHITE = new Color();
const FIRST_ROOM = 8;

type Traits = Partial<Pick<Object3D, "castShadow" | "receiveShadow" | "renderOrder">>;

export class Batch {
  private mesh: InstancedMesh;

  constructor(
    private readonly parent: Object3D,
    private readonly geometry: BufferGeometry,
    private readonly material: Material,
    private readonly traits: Traits = {},
  ) {
    this.mesh = this.meshFor(FIRST_ROOM);
  }

  clear(): void {
    this.mesh.count = 0;
    this.mesh.visible = false;
  }

  add(place: Matrix4, colour = WHITE): void {
    if (this.mesh.count === this.mesh.instanceMatrix.count) this.grow();
    const { mesh } = this;
    mesh.setMatrixAt(mesh.count, place);
    mesh.setColorAt(mesh.count++, colour);
    mesh.visible = mesh.instanceMatrix.needsUpdate = true;
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
  }

  /** The geometry and the material are not its own. */
  dispose(): void {
    this.mesh.removeFromParent().dispose();
  }

  private meshFor(room: number): InstancedMesh {
    const mesh = new InstancedMesh(this.geometry, this.material, room);
    mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    mesh.setColorAt(0, WHITE);
    this.parent.add(mesh);
    return Object.assign(mesh, { ...this.traits, count: 0, visible: false, frustumCulled: false });
  }

  private grow(): void {
    const { instanceMatrix, instanceColor, count } = this.mesh;
    this.dispose();
    this.mesh = Object.assign(this.meshFor(2 * count), { count });
    this.mesh.instanceMatrix.array.set(instanceMatrix.array);
    this.mesh.instanceColor?.array.set(instanceColor?.array ?? []);
  }
}
