// Turns a model into a few pieces of geometry, one for each finish in each part, which all its bodies share.
import { Box3, type BufferGeometry, Color, Float32BufferAttribute, Vector3 } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import type { Model, Part, Role, Solid } from "../models";
import { colourWith, type FinishName, finishNamed } from "./Finishes";
import { shapeOf, wheelShapes } from "./shapes";
import { wrap } from "./wrapping";

export interface Casting {
  geometry: BufferGeometry;
  finish: FinishName;
  /** It takes the colour of its body's seat. */
  tinted: boolean;
  role: Role;
}

export interface Glow {
  position: Vector3;
  size: number;
  colour: Color;
}

export interface Mould {
  parts: { castings: Casting[]; glows: Glow[] }[];
  /** Of the whole model, as it is first placed. */
  bounds: Box3;
}

const HUB_COLOUR = "#efe6cf";
const GLOW_IN_LAMPS = 4.5;
/** Light that is added to green felt turns green, unless it is warmer than its lamp. */
const GLOW_WARMTH = new Color("#ffd9b8");
/** What has nothing to draw can still be picked up. */
const LEAST_BOUNDS = new Box3(new Vector3(-5, -5, 0), new Vector3(5, 5, 1));

export function painted(geometry: BufferGeometry, colour: string): BufferGeometry {
  const rgb = new Color(colour).toArray();
  const colours = Array.from({ length: geometry.getAttribute("position").count }, () => rgb).flat();
  return geometry.setAttribute("color", new Float32BufferAttribute(colours, 3));
}

function castSolid(solid: Solid): Casting {
  const finish = finishNamed(solid.finish);
  const tinted = solid.colour === "seat";
  const geometry = wrap(shapeOf(solid), solid)
    .translate(0, 0, solid.height / 2)
    .applyMatrix4(solid.place);
  painted(geometry, tinted ? "#fff" : colourWith(finish, solid.colour));
  return { geometry, finish, tinted, role: solid.role };
}

function castWheel({ radius, width }: NonNullable<Part["wheel"]>): Casting[] {
  const { rubber, hub } = wheelShapes(radius, width);
  const plain = { tinted: false, role: "plain" } as const;
  return [
    ...rubber.map((shape) => ({
      ...plain,
      finish: "rubber" as const,
      geometry: painted(shape, colourWith("rubber")),
    })),
    { ...plain, finish: "metal", geometry: painted(hub, HUB_COLOUR) },
  ];
}

function merged(castings: Casting[]): Casting[] {
  const alike = new Map<string, [Casting, ...Casting[]]>();
  for (const casting of castings) {
    const key = `${casting.finish} ${casting.tinted} ${casting.role}`;
    alike.set(key, [casting, ...(alike.get(key) ?? [])]);
  }
  return [...alike.values()].map((group) => ({
    ...group[0],
    geometry: mergeGeometries(group.map(({ geometry }) => geometry)),
  }));
}

function glowOf({ width, depth, height, place, colour }: Solid): Glow {
  return {
    position: new Vector3(0, 0, height / 2).applyMatrix4(place),
    size: GLOW_IN_LAMPS * Math.cbrt(width * depth * height),
    colour: new Color(colourWith("lamp", colour === "seat" ? undefined : colour)).multiply(GLOW_WARMTH),
  };
}

export function mouldOf(model: Model): Mould {
  const bounds = LEAST_BOUNDS.clone();
  const wheels = new Map<string, Casting[]>();

  function castingsOf({ solids, wheel }: Part): Casting[] {
    if (!wheel) return merged(solids.map(castSolid));
    const size = `${wheel.radius} ${wheel.width}`;
    const castings = wheels.get(size) ?? merged(castWheel(wheel));
    wheels.set(size, castings);
    return castings;
  }

  const parts = model.parts.map((part) => {
    const castings = castingsOf(part);
    for (const { geometry } of castings) {
      geometry.computeBoundingBox();
      if (geometry.boundingBox) bounds.union(geometry.boundingBox.clone().applyMatrix4(part.place));
    }
    return { castings, glows: part.solids.filter(({ finish }) => finish === "lamp").map(glowOf) };
  });
  return { parts, bounds };
}
