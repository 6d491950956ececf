// Everything that the scene shows at one moment, read from a view.
import type { Vector3 } from "three";
import type { CardArt } from "../cards/art";
import type { Plate, Stage } from "../flat/stage";
import { within } from "../layout/arrange";
import type { SurfaceProps } from "../play/surface";
import { seatsOf } from "../world/people";
import { numberOf } from "../world/tree";
import { type Spot, spotOf, zonesOf } from "../world/zones";
import { type Chair, isRoomy } from "./chair";
import { pointOf } from "./eye";
import { RIM_MM } from "./furniture";
import { type Paper, paperOf } from "./paper";
import { ledgeOf, type OwnRack } from "./racks";
import { type Berth, berthsOnTable, type Stand, standOf } from "./stances";

export interface Setting {
  chair: Chair;
  art: CardArt;
  /** The cards that are not in the own hand. */
  berths: Berth[];
  stands: Stand[];
  ownRack?: OwnRack;
  paper?: Paper;
  /** The point at which each of the stage's plates is pinned. */
  pins: Vector3[];
  /** Where the player who has just taken a trick sits. */
  winner?: Spot;
}

const USUAL_FELT_MM = 600;
/** A name at the side of a narrow screen lies this far beyond the near end of its rack. */
const PAST_RACK_MM = 42;
/** Other names lie on the rim. The far one is raised, to clear the cards before it. */
const FAR_NAME_HEIGHT_MM = 56;

function pinOf({ seat, narrow }: Plate, chair: Chair, stand?: Stand): Vector3 {
  const { felt, bearing, area } = chair;
  if (narrow && stand && !isRoomy(area)) {
    const nearEnd = { x: 0, y: stand.length / 2 + PAST_RACK_MM, angle: 0 };
    return pointOf({ ...within({ ...stand, angle: bearing }, nearEnd), height: 0 });
  }
  const { x, y } = spotOf(seat.player);
  const toEdge = Math.max(Math.abs(x) / felt.width, Math.abs(y) / felt.height) * 2 || 1;
  const edge = { x: x / toEdge, y: y / toEdge, angle: 0 };
  const far = within({ x: 0, y: 0, angle: -bearing }, edge).y < -felt.height / 4;
  return pointOf({ ...edge, height: far ? FAR_NAME_HEIGHT_MM : RIM_MM.height });
}

export function settingOf(surface: Omit<SurfaceProps, "playable" | "play">, stage: Stage): Setting {
  const { view, events, viewpoint, facing, areas, words, art } = surface;
  const seats = seatsOf(view);
  const bearing = spotOf(seats[viewpoint]?.player).angle;
  const side = (name: string) => numberOf(view.world.game, name) ?? USUAL_FELT_MM;
  const chair = {
    felt: { width: side("width"), height: side("height") },
    bearing,
    area: areas.table,
    facing,
  };

  const zones = zonesOf(view).filter(({ arrange, seat }) => arrange !== "fan" || seat !== view.seat);
  const hands = zones.filter(({ arrange }) => arrange === "fan");
  const stands = new Map(hands.map((zone) => [zone, standOf(zone, bearing)]));
  const standFor = ({ seat }: Plate) => [...stands].find(([zone]) => zone.seat === seat.seat)?.[1];
  const own = stage.sprites.filter((sprite) => sprite.own);
  const taker = seats.find(({ seat }) => seat === events.find(({ kind }) => kind === "trick_won")?.seat);

  return {
    chair,
    art,
    berths: zones.flatMap((zone) => berthsOnTable(zone, bearing)),
    stands: [...stands.values()],
    ownRack: view.seat === null ? undefined : { area: areas.hand, ledge: ledgeOf(own) },
    paper: paperOf(view, words, bearing),
    pins: stage.plates.map((plate) => pinOf(plate, chair, standFor(plate))),
    winner: taker && towardsMiddle(spotOf(taker.player)),
  };
}

/** A trick is drawn in to just short of its winner's rack. */
function towardsMiddle({ x, y, angle }: Spot): Spot {
  return { x: x / 2, y: y / 2, angle };
}
