// What a view says of its arena: the table, the bodies on it and the real things without a marker.
import type { Size } from "../scene/eye";
import { colourOf, seatsOf } from "../world/people";
import { childrenOf, findAll, numberOf, referenceIn, textOf, type WorldNode } from "../world/tree";
import type { View } from "../world/view";
import { feltOf, type Spot, spotOf } from "../world/zones";
import { bulkOf, cutOut, type Model, modelOf, resized } from "./models";

/** Its spot is the game's, with y towards seat 0. */
export interface Body extends Spot {
  id: number;
  model: Model;
  z: number;
  seat?: number;
  /** Which of the design tokens' colours its seat has. */
  colour?: number;
  held: boolean;
  armed: boolean;
  goal?: number;
  cargo?: number;
  label?: string;
  marker?: number;
}

export interface Obstacle {
  /** x and y in turn, in the game's frame. */
  outline: number[];
  height: number;
}

/** An upright glass that faces seat 0. `y` is towards that seat, and `z` is its lower edge's. */
export interface Pane extends Size {
  y: number;
  z: number;
  /** From its middle to an eye that does not lean. */
  distance: number;
}

export interface Layout {
  felt: Size;
  pane?: Pane;
  locked: boolean;
  /** Milliseconds on the arena's clock: at its last report, and when the present wait ends. */
  clock: number;
  ends?: number;
  models: Model[];
  /** Those that are on the table. */
  bodies: Body[];
  obstacles: Obstacle[];
}

function obstacleOf(node: WorldNode): Obstacle {
  const outline = (textOf(node, "outline") ?? "").split(" ").map(Number);
  return { outline, height: numberOf(node, "height") ?? 0 };
}

function paneOf(node: WorldNode): Pane {
  const of = (name: string) => numberOf(node, name) ?? 0;
  return { width: of("width"), height: of("height"), y: of("y"), z: of("z"), distance: of("distance") };
}

export function layoutOf(view: View): Layout {
  const { game, live } = view.world;
  const [arena] = childrenOf(game, "arena");
  const models = findAll(game, "model").map(modelOf);
  const seats = seatsOf(view);

  function bodyOf(node: WorldNode): Body[] {
    const model = models.find(({ name }) => name === node.model);
    if (!model || node.away) return [];
    const seat = numberOf(node, "seat");
    const body = {
      ...spotOf(node),
      id: node.id,
      model: model.drawn ? cutOut(model, node) : resized(model, bulkOf(node)),
      z: numberOf(node, "z") ?? 0,
      seat,
      colour: seat === undefined ? undefined : (seats[seat]?.colour ?? colourOf(seat)),
      held: Boolean(node.held),
      armed: Boolean(node.armed),
      goal: referenceIn(node.goal),
      cargo: referenceIn(node.cargo),
      label: node.label?.toString() || undefined,
      marker: numberOf(node, "marker") || undefined,
    };
    return [body];
  }

  const { width, height } = feltOf(view);
  return {
    felt: { width, height },
    pane: childrenOf(game, "pane").map(paneOf)[0],
    locked: Boolean(arena?.locked),
    clock: numberOf(arena, "clock") ?? 0,
    ends: numberOf(arena, "ends") || undefined,
    models,
    bodies: findAll(game, "body").flatMap(bodyOf),
    obstacles: findAll(live, "obstacle").map(obstacleOf),
  };
}

export const isVehicle = ({ model, seat }: Body) => model.drive !== undefined && seat !== undefined;

export const isSight = ({ model }: Body) => model.drive === "sight";

export function vehicleOf({ bodies }: Layout, seat: number | null): Body | undefined {
  return bodies.find((body) => isVehicle(body) && body.seat === seat);
}
