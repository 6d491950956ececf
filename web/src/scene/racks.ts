// The wooden racks that hold the hands: one on the table for each other player, and the player's own before the eye.
import { Group, type Material, Mesh } from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import type { Sprite } from "../flat/sprites";
import { CARD, FAN_ROW_STEP } from "../layout/arrange";
import type { Area } from "../play/surface";
import type { Tokens } from "../styles/tokens";
import { radians } from "../world/zones";
import { HAND_ORDER } from "./CardBody";
import { type Eye, pointOf, turnOf, unproject } from "./eye";
import { varnishedWood } from "./furniture";
import { shadow } from "./shading";
import { RACK, type Stand } from "./stances";

export interface OwnRack {
  area: Area;
  ledge?: number;
}

const ON_TABLE_MM = { overhang: 7, board: 44, thickness: 7, base: 50, lip: 9, round: 2.6, shadow: 0.7 };
/** The own rack is measured on the screen. Its board begins this share of the way down the hand's area. */
const OWN_PX = { boardFrom: 0.42, emptyLedgeFrom: 0.8, lip: 3, ledge: 70, thickness: 16, round: 7, inset: 2 };
/** The board is in the shade of the cards. */
const BOARD_SHADE = 0.5;

function plank(wood: Material, length: number, width: number, thickness: number, round: number): Mesh {
  return new Mesh(new RoundedBoxGeometry(length, width, thickness, 3, round), wood);
}

function rackOnTable(stand: Stand, wood: Material): Group {
  const { overhang, board, thickness, base, lip, round } = ON_TABLE_MM;
  const length = stand.length + 2 * overhang;
  const foot = plank(wood, length, base, RACK.footMm, round).translateY(base / 2 - 1.5 * lip);
  const back = plank(wood, length, board, thickness, round)
    .translateZ(RACK.footMm)
    .rotateX(radians(RACK.lean));
  back.translateY(board / 2 - thickness).translateZ(-thickness / 2);
  const ledge = plank(wood, length, lip, 2 * RACK.footMm, round).translateY(-lip);

  const rack = new Group().add(foot.translateZ(RACK.footMm / 2), back, ledge.translateZ(RACK.footMm));
  foot.add(shadow({ width: length + lip / 2, height: base + lip / 2 }, ON_TABLE_MM.shadow));
  rack.position.copy(pointOf({ ...stand, height: 0 }));
  rack.quaternion.copy(turnOf(stand.angle));
  return rack;
}

export function racksOnTable(stands: Stand[], token: Tokens): Group {
  const wood = varnishedWood(token);
  const group = new Group();
  for (const stand of stands) group.add(rackOnTable(stand, wood));
  return group;
}

/** How far down the surface the own cards stand: at the foot of the front row's highest card. */
export function ledgeOf(hand: Sprite[]): number | undefined {
  const last = hand.at(-1);
  if (!last) return undefined;
  const frontRow = hand.filter(({ y }) => y > last.y - (FAN_ROW_STEP * last.scale) / 2);
  return Math.min(...frontRow.map(({ y }) => y)) + (CARD.height * last.scale) / 2 - OWN_PX.lip;
}

/** In pixels about the top middle of the hand's area. Each plank is convex, so it needs no test of depth. */
export function ownRack(area: Area, token: Tokens): Group {
  const { boardFrom, emptyLedgeFrom, ledge, thickness, round, inset } = OWN_PX;
  function hang(from: number, height: number, length: number, renderOrder: number): Mesh {
    const wood = Object.assign(varnishedWood(token), { depthTest: false, transparent: true });
    if (renderOrder === HAND_ORDER.board) wood.color.multiplyScalar(BOARD_SHADE);
    const mesh = plank(wood, length, height, thickness, round);
    mesh.geometry.translate(0, -height / 2, -thickness / 2);
    return Object.assign(mesh.translateY(-from * area.height), { renderOrder });
  }
  return new Group().add(
    hang(boardFrom, area.height, area.width - 2 * inset, HAND_ORDER.board),
    hang(emptyLedgeFrom, ledge, area.width + inset, HAND_ORDER.ledge),
  );
}

/** Without cards to go by, the ledge stays where it was. */
export function holdBefore(eye: Eye, rack: Group, { area, ledge }: OwnRack): void {
  rack.position.copy(unproject(eye, area.x + area.width / 2, area.y, 1));
  rack.quaternion.copy(eye.turn);
  if (ledge !== undefined) rack.children.at(-1)?.position.setY(area.y - ledge);
}
