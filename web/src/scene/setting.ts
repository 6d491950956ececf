// Everything that the scene shows at one moment, read from a view.
import type { Vector3 } from "three";
import type { Plate } from "../flat/seating";
import { clamp } from "../flat/sprites";
import type { Stage } from "../flat/stage";
import { extentOf } from "../layout/arrange";
import type { GameArt } from "../pictures/gameArt";
import type { SurfaceProps } from "../play/surface";
import { seatsOf } from "../world/people";
import { boardsOf, feltOf, isHand, isUpright, type Spot, spotOf, within, type Zone } from "../world/zones";
import { type Chair, isRoomy } from "./chair";
import { pointOf } from "./eye";
import { RIM_MM } from "./furniture";
import { type Paper, paperOf } from "./paper";
import { ledgeOf, type OwnRack } from "./racks";
import type { LaidBoard } from "./solids";
import { ABOVE_FELT_MM, type Berth, berthsOnTable, FLAT, groundOf, type Stand, standOf } from "./stances";
import type { Mark } from "./targets";

export interface Setting {
  chair: Chair;
  art: GameArt;
  /** How far the felt is turned, so that a chair between two of its sides still faces one. */
  askew: number;
  boards: LaidBoard[];
  /** Where each piece, square and zone is, by its id. */
  marks: Map<number, Mark>;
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

/** A few zones near the middle are enlarged, up to this much and as far as this share of the felt. */
const MIDDLE = { most: 1.6, reach: 0.27 };
/** A name at the side of a narrow screen lies this far beyond the end of its rack. */
const PAST_RACK_MM = 42;
/** Other names lie on the rim. The far one is raised, to clear the cards before it. */
const FAR_NAME_HEIGHT_MM = 56;
const SIDES = 4;

function pinOf(
  { seat, narrow }: Plate,
  chair: Chair,
  { askew, boards }: Pick<Setting, "askew" | "boards">,
  stand?: Stand,
): Vector3 {
  const { felt, bearing, area } = chair;
  const seen = within({ x: 0, y: 0, angle: -bearing }, spotOf(seat.player));
  const beyondMiddle = seen.y < -PAST_RACK_MM;
  // A name at the side would be pushed onto the board, so it goes to a corner.
  if (narrow && boards.length > 0 && !isRoomy(area) && Math.abs(seen.x) > PAST_RACK_MM) {
    const near = seen.y > PAST_RACK_MM;
    const corner = {
      x: (Math.sign(seen.x) * felt.width) / 2,
      y: (near ? 1 : -1) * (felt.height / 2),
      angle: 0,
    };
    return pointOf({
      ...within({ x: 0, y: 0, angle: bearing }, corner),
      height: near ? 0 : FAR_NAME_HEIGHT_MM,
    });
  }
  if (narrow && stand && !isRoomy(area)) {
    const past = stand.length / 2 + PAST_RACK_MM;
    const end = { x: 0, y: beyondMiddle ? -past : past, angle: 0 };
    return pointOf({
      ...within({ ...stand, angle: bearing }, end),
      height: beyondMiddle ? FAR_NAME_HEIGHT_MM : 0,
    });
  }
  const { x, y } = within({ x: 0, y: 0, angle: -askew }, spotOf(seat.player));
  const toEdge = Math.max(Math.abs(x) / felt.width, Math.abs(y) / felt.height) * 2 || 1;
  const edge = within({ x: 0, y: 0, angle: askew }, { x: x / toEdge, y: y / toEdge, angle: 0 });
  const far = within({ x: 0, y: 0, angle: -bearing }, edge).y < -felt.height / 4;
  return pointOf({ ...edge, height: far ? FAR_NAME_HEIGHT_MM : RIM_MM.height });
}

function enlargementOf(middle: Zone[], { felt }: Chair): number {
  const reach = Math.max(
    1,
    ...middle.map(({ x, y, width, height }) => Math.hypot(x, y) + Math.max(width, height) / 2),
  );
  return clamp((MIDDLE.reach * Math.min(felt.width, felt.height)) / reach, 1, MIDDLE.most);
}

/** A rack that stood askew would reach over a board's corner. */
function atNearestSide(zone: Zone, bearing: number): Zone {
  const apart = zone.angle - bearing;
  return { ...zone, ...within({ x: 0, y: 0, angle: 90 * Math.round(apart / 90) - apart }, zone) };
}

export function settingOf(surface: Omit<SurfaceProps, "playable" | "play">, stage: Stage): Setting {
  const { view, events, viewpoint, facing, areas, words, art } = surface;
  const seats = seatsOf(view);
  const bearing = spotOf(seats[viewpoint]?.player).angle;
  const chair = { felt: feltOf(view), bearing, area: areas.table, facing };
  const turn = { x: 0, y: 0, angle: isUpright(view) ? bearing : 0 };
  const turned = <Thing extends Spot>(thing: Thing): Thing => ({ ...thing, ...within(turn, thing) });
  const boards = boardsOf(view).map((board) => ({
    ...turned(board),
    node: undefined,
    picture: art.board(board),
  }));
  const askew = (boards.length > 0 ? turn.angle : bearing) % 90;
  const paper = paperOf(view, words, bearing);

  const hands = stage.zones
    .filter((zone) => isHand(zone) && zone.seat !== view.seat)
    .map((zone) => (isUpright(view) && seats.length <= SIDES ? atNearestSide(zone, bearing) : zone));
  const middle = stage.zones.filter((zone) => !isHand(zone)).map(turned);
  const zones = [...hands, ...middle];
  const enlarged = boards.length > 0 ? 1 : enlargementOf(middle, chair);
  const berths = zones.flatMap((zone) => berthsOnTable(zone, bearing, enlarged));
  const marks = new Map<number, Mark>(
    berths.map(({ piece, stance }) => [piece.id, { extent: extentOf(piece), stance }]),
  );
  for (const zone of middle) {
    const lying = { ...groundOf(zone, bearing, enlarged), height: ABOVE_FELT_MM, tip: FLAT, size: enlarged };
    marks.set(zone.id, { extent: zone, stance: () => lying });
  }
  const stands = new Map(hands.map((zone) => [zone, standOf(zone, bearing)]));
  const standFor = ({ seat }: Plate) => [...stands].find(([zone]) => zone.seat === seat.seat)?.[1];
  const own = stage.sprites.filter((sprite) => sprite.own);
  const taker = seats.find(({ seat }) => seat === events.find(({ kind }) => kind === "trick_won")?.seat);

  return {
    chair,
    art,
    askew,
    boards,
    berths,
    marks,
    stands: [...stands.values()],
    ownRack:
      areas.hand.height === 0 || view.seat === null ? undefined : { area: areas.hand, ledge: ledgeOf(own) },
    paper: paper && { ...turned(paper), angle: paper.angle },
    pins: stage.plates.map((plate) => pinOf(plate, chair, { askew, boards }, standFor(plate))),
    winner: taker && towardsMiddle(spotOf(taker.player)),
  };
}

/** A trick is drawn in to just short of its winner's rack. */
function towardsMiddle({ x, y, angle }: Spot): Spot {
  return { x: x / 2, y: y / 2, angle };
}
