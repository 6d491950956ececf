// One material for each finish, shared by everything that has it.
import {
  AddOperation,
  AlwaysStencilFunc,
  type Material,
  MeshBasicMaterial,
  MeshPhongMaterial,
  type MeshPhongMaterialParameters,
  NoBlending,
  ReplaceStencilOp,
  ShadowMaterial,
  type Texture,
} from "three";
import { bricks, cardboard, chequer, crateSide, stripes, surroundings, woodGrain } from "./patterns";

interface Finish extends MeshPhongMaterialParameters {
  /** For a solid that gives none. Without it the pattern has its own colours, and a solid's is not used. */
  usualColour?: string;
  pattern?(): Texture;
}

const SATIN = { specular: "#2c2822", shininess: 30 };
const MATT = { specular: "#080808", shininess: 6 };

const FINISHES = {
  paint: { usualColour: "#efe6cf", specular: "#444", shininess: 50 },
  rubber: { usualColour: "#26221f", specular: "#222", shininess: 14 },
  wood: { ...SATIN, usualColour: "#e3bd85", pattern: woodGrain },
  crate: { ...MATT, usualColour: "#e6b673", pattern: crateSide },
  card: { ...MATT, usualColour: "#c9a273", pattern: cardboard },
  metal: { usualColour: "#aeb3b8", specular: "#666", shininess: 140, reflectivity: 0.22 },
  glass: { usualColour: "#27495c", specular: "#aaa", shininess: 220, reflectivity: 0.6 },
  leaves: { ...MATT, usualColour: "#5fa043", flatShading: true },
  brick: { ...MATT, pattern: bricks },
  stripes: { ...SATIN, pattern: stripes },
  chequer: { ...SATIN, pattern: chequer },
  lamp: { usualColour: "#ffeeb8" },
} satisfies Record<string, Finish>;

export type FinishName = keyof typeof FINISHES;

export const finishNamed = (name = "") => (Object.hasOwn(FINISHES, name) ? (name as FinishName) : "paint");

export function colourWith(name: FinishName, given?: string): string {
  const { usualColour }: Finish = FINISHES[name];
  return usualColour === undefined ? "#fff" : (given ?? usualColour);
}

/** What the stencil holds wherever a real thing that the host knows of is. */
export const REAL_STENCIL = 1;

const SHADOW_OPACITY = 0.42;

/** It shows only the shadows on it. Since it does not blend, it also wipes out whatever was drawn behind it. */
export const shadowCatcher = () =>
  new ShadowMaterial({ opacity: SHADOW_OPACITY, transparent: false, blending: NoBlending });

export class Finishes {
  /** For a real thing in a camera's picture. */
  readonly occluder = Object.assign(shadowCatcher(), {
    stencilWrite: true,
    stencilRef: REAL_STENCIL,
    stencilFunc: AlwaysStencilFunc,
    stencilZFail: ReplaceStencilOp,
    stencilZPass: ReplaceStencilOp,
  });
  /** For a thing that is being moved, where it would land. */
  readonly ghost = new MeshPhongMaterial({
    vertexColors: true,
    transparent: true,
    opacity: 0.62,
    emissive: "#6b5a2a",
  });
  private readonly made = new Map<FinishName, MeshPhongMaterial | MeshBasicMaterial>();
  private readonly reflected = surroundings();

  of(name: FinishName): Material {
    const material = this.made.get(name) ?? this.make(name);
    this.made.set(name, material);
    return material;
  }

  dispose(): void {
    for (const material of this.made.values()) material.map?.dispose();
    for (const owned of [...this.made.values(), this.occluder, this.ghost, this.reflected]) owned.dispose();
  }

  private make(name: FinishName): MeshPhongMaterial | MeshBasicMaterial {
    if (name === "lamp") return new MeshBasicMaterial({ vertexColors: true });
    const { usualColour: _, pattern, ...surface }: Finish = FINISHES[name];
    return new MeshPhongMaterial({
      ...surface,
      vertexColors: true,
      map: pattern?.() ?? null,
      envMap: surface.reflectivity ? this.reflected : null,
      combine: AddOperation,
    });
  }
}
