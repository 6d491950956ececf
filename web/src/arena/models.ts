// The kinds of thing in an arena, read from the game's tree. Places are in the scene's frame, with y away from seat 0.
import { Box2, Color, Matrix4, Vector2, Vector3 } from "three";
import { pointOf, turnOf } from "../scene/eye";
import { ringsIn } from "../world/arena";
import { childrenOf, numberOf, textOf, type WorldNode } from "../world/tree";
import { type Spot, spotOf } from "../world/zones";

export interface Bulk {
  width: number;
  depth: number;
  height: number;
}

/** On a real part, a `ghost` is only how it looks when no camera sees it, and a `hidden` solid only its bulk when one does. */
export type Role = "plain" | "ghost" | "hidden";

export interface Solid extends Bulk {
  shape: string;
  /** From the middle of its underside to its part. */
  place: Matrix4;
  lies?: string;
  colour?: string;
  finish?: string;
  role: Role;
  /** For the shape `outline`: its corners about its middle, seen from above. */
  corners?: Vector2[];
}

export interface Part {
  /** In its model. */
  place: Matrix4;
  real: boolean;
  solids: Solid[];
  wheel?: { radius: number; width: number };
}

export interface Model {
  name: string;
  /** The same for two models only if they look the same. */
  key: string;
  placeable: boolean;
  drive?: string;
  /** Its bodies give their own size. */
  sized: boolean;
  /** Its bodies are walls, each cut from a drawing. */
  drawn: boolean;
  bulk: Bulk;
  /** As poses number them: the model itself, its parts, and its wheels. */
  parts: Part[];
}

const ROLES: Role[] = ["hidden", "ghost"];
const SIZED_MODELS = ["box", "ramp", "cylinder"];
const USUAL_BULK: Bulk = { width: 80, depth: 120, height: 30 };
const PIECE_STEPS_PER_MM = 10;
/** Black ink would be taken for a shadow. */
const WALL_PALENESS = 0.16;
const UNSCALED = new Vector3(1, 1, 1);

export function placeOf(spot: Spot, height = 0): Matrix4 {
  return new Matrix4().compose(pointOf({ ...spot, height }), turnOf(spot.angle), UNSCALED);
}

const placeIn = (node: WorldNode) => placeOf(spotOf(node), numberOf(node, "z"));

/** What is round need give only its width. */
export function bulkOf(node: WorldNode | undefined): Bulk | undefined {
  const width = numberOf(node, "width");
  if (!width) return undefined;
  return { width, depth: numberOf(node, "depth") || width, height: numberOf(node, "height") || width };
}

function solidsOf(part: WorldNode): Solid[] {
  return childrenOf(part, "solid")
    .filter(({ hidden, feels }) => !feels && (!hidden || part.real))
    .map((node) => ({
      ...(bulkOf(node) ?? USUAL_BULK),
      shape: textOf(node, "shape") ?? "box",
      place: placeIn(node),
      lies: textOf(node, "lies"),
      colour: textOf(node, "colour"),
      finish: textOf(node, "finish"),
      role: ROLES.find((role) => node[role]) ?? "plain",
    }));
}

function wheelOf(node: WorldNode): Part {
  const wheel = { radius: numberOf(node, "radius") ?? 0, width: numberOf(node, "width") ?? 0 };
  return { place: placeIn(node), real: false, solids: [], wheel };
}

export function modelOf(node: WorldNode): Model {
  const name = textOf(node, "name") ?? "";
  const parts = [node, ...childrenOf(node, "part")].map((part) => ({
    place: placeIn(part),
    real: Boolean(part.real),
    solids: solidsOf(part),
  }));
  return {
    name,
    key: JSON.stringify(node),
    placeable: Boolean(node.placeable),
    drive: textOf(node, "drive"),
    sized: SIZED_MODELS.includes(name),
    drawn: Boolean(node.drawn),
    bulk: bulkOf(childrenOf(node, "solid")[0]) ?? USUAL_BULK,
    parts: [...parts, ...childrenOf(node, "wheel").map(wheelOf)],
  };
}

/** A real box, ramp or cylinder at another size. */
export function resized(model: Model, bulk: Bulk | undefined): Model {
  if (!model.sized || !bulk) return model;
  const { width, depth, height } = bulk;
  const parts = model.parts.map((part) => ({
    ...part,
    solids: part.solids.map((solid) => ({ ...solid, width, depth, height, finish: solid.finish ?? "card" })),
  }));
  return { ...model, bulk, parts, key: `${model.name} ${width} ${depth} ${height}` };
}

/** A drawn wall: a solid for each of its body's pieces, in the colour of its ink. */
export function cutOut(model: Model, body: WorldNode): Model {
  const pieces = textOf(body, "pieces") ?? "";
  const colour = new Color(textOf(body, "colour")).lerp(new Color(), WALL_PALENESS).getStyle();
  const solids = ringsIn(pieces).map((ring): Solid => {
    const corners = ring.map(([x, y]) => new Vector2(x, -y).divideScalar(PIECE_STEPS_PER_MM));
    const box = new Box2().setFromPoints(corners);
    const [middle, size] = [box.getCenter(new Vector2()), box.getSize(new Vector2())];
    return {
      ...{ shape: "outline", colour, role: "plain", width: size.x, depth: size.y, height: model.bulk.height },
      corners: corners.map((corner) => corner.sub(middle)),
      place: new Matrix4().makeTranslation(middle.x, middle.y, 0),
    };
  });
  return {
    ...model,
    key: `${model.key} ${colour} ${pieces}`,
    parts: [{ place: new Matrix4(), real: false, solids }],
  };
}
