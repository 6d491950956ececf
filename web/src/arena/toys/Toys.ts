// Draws bodies. All those of a model share its geometry, and take one call for each of its finishes.
import { type Color, Group, type Matrix4 } from "three";
import type { Model } from "../models";
import { Batch } from "./Batch";
import { Finishes } from "./Finishes";
import type { Glints } from "./Glints";
import { type Casting, type Mould, mouldOf } from "./moulds";

/** An `occluder` is a real thing that is already in the camera's picture. */
export type Look = "solid" | "occluder" | "ghost";

const GLOW_STRENGTH = 0.7;

export class Toys {
  readonly group = new Group();
  readonly finishes = new Finishes();
  private readonly moulds = new Map<string, Mould>();
  private readonly batches = new Map<Casting, Partial<Record<Look, Batch>>>();

  constructor(private readonly glints: Glints) {}

  mouldOf(model: Model): Mould {
    const mould = this.moulds.get(model.key) ?? mouldOf(model);
    this.moulds.set(model.key, mould);
    return mould;
  }

  clear(): void {
    for (const looks of this.batches.values()) {
      for (const batch of Object.values(looks)) batch.clear();
    }
  }

  add(model: Model, part: number, place: Matrix4, look: Look, tint: Color): void {
    const { castings = [], glows = [] } = this.mouldOf(model).parts[part] ?? {};
    for (const casting of castings) {
      if (casting.role === (look === "occluder" ? "ghost" : "hidden")) continue;
      this.batchOf(casting, look).add(place, casting.tinted ? tint : undefined);
    }
    if (look !== "solid") return;
    for (const { position, size, colour } of glows)
      this.glints.add(position.clone().applyMatrix4(place), size, colour, GLOW_STRENGTH);
  }

  /** Frees what the GPU holds for every other model. */
  keepOnly(models: Model[]): void {
    const kept = new Set(models.map(({ key }) => key));
    for (const [key, { parts }] of this.moulds) {
      if (kept.has(key)) continue;
      this.moulds.delete(key);
      for (const casting of parts.flatMap(({ castings }) => castings)) {
        for (const batch of Object.values(this.batches.get(casting) ?? {})) batch.dispose();
        this.batches.delete(casting);
        casting.geometry.dispose();
      }
    }
  }

  dispose(): void {
    this.keepOnly([]);
    this.finishes.dispose();
  }

  private batchOf(casting: Casting, look: Look): Batch {
    const looks = this.batches.get(casting) ?? {};
    this.batches.set(casting, looks);
    const { finish, geometry } = casting;
    // A real thing has a real shadow.
    looks[look] ??= new Batch(
      this.group,
      geometry,
      look === "solid" ? this.finishes.of(finish) : this.finishes[look],
      {
        castShadow: look === "solid" && finish !== "lamp",
        receiveShadow: true,
      },
    );
    return looks[look];
  }
}
