// The things on the table that are not cards: boards, and the bodies of dice and pieces under their pictures.
import {
  type BufferGeometry,
  ExtrudeGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshPhongMaterial,
  PlaneGeometry,
} from "three";
import { CHIP } from "../layout/arrange";
import { isTwentySided } from "../pictures/dice";
import type { Picture } from "../pictures/picture";
import type { Tokens } from "../styles/tokens";
import type { Footprint, Piece } from "../world/zones";
import { pointOf, turnOf } from "./eye";
import { roundedShape, roundedSheet } from "./furniture";
import { CARD_CORNER_MM, cardMaterial, shadow } from "./shading";
import type { Textures } from "./Textures";
import { twentyBody } from "./twenty";

export interface LaidBoard extends Footprint {
  picture: Picture;
}

/** At a size of 1: the radius of the corners, and how far the picture is above the felt. */
const SHAPES: Record<string, { corner: number; height: number }> = {
  die: { corner: 0.18 * CHIP.width, height: 0.8 * CHIP.width },
  piece: { corner: CHIP.width / 2, height: 9 },
};
const BOARD = { px: 1024, frameMm: 7, frameHeightMm: 0.15, heightMm: 0.3 };
const UNDER_PICTURE_MM = 0.2;

export const shapeOf = (kind: string) => SHAPES[kind] ?? { corner: CARD_CORNER_MM, height: 0 };

/** Hangs from the plane of the picture. A card has none. */
export function solidOf({ kind, node }: Piece): Mesh<BufferGeometry, MeshPhongMaterial> | undefined {
  if (isTwentySided(node))
    return new Mesh(twentyBody().translate(0, 0, -UNDER_PICTURE_MM), new MeshPhongMaterial());
  const { corner, height } = shapeOf(kind);
  if (height === 0) return undefined;
  const geometry = new ExtrudeGeometry(roundedShape(CHIP, corner), { depth: height, bevelEnabled: false });
  return new Mesh(geometry.translate(0, 0, -height - UNDER_PICTURE_MM), new MeshPhongMaterial());
}

export const boardTexture = ({ picture }: LaidBoard, textures: Textures) =>
  textures.of(picture, BOARD.px / Math.max(picture.width, picture.height));

export function gameBoards(boards: LaidBoard[], textures: Textures, token: Tokens): Group {
  const group = new Group();
  for (const board of boards) {
    const { width, height } = board;
    const framed = { width: width + 2 * BOARD.frameMm, height: height + 2 * BOARD.frameMm };
    const frame = new Mesh(
      roundedSheet(framed, BOARD.frameMm),
      new MeshBasicMaterial({ color: token("wood") }),
    );
    const top = new Mesh(new PlaneGeometry(width, height), cardMaterial(boardTexture(board, textures)));
    // Under every piece, whichever is nearer the eye.
    top.renderOrder = -1;
    frame.add(top.translateZ(BOARD.heightMm - BOARD.frameHeightMm), shadow(framed, 0.5));
    frame.position.copy(pointOf({ ...board, height: BOARD.frameHeightMm }));
    frame.quaternion.copy(turnOf(board.angle));
    group.add(frame);
  }
  return group;
}
