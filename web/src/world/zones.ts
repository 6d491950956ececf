// The places of a game and the pieces in them. Lengths are millimetres; angles are degrees anticlockwise.
import { lastRollOf } from "./story";
import { childrenOf, findAll, numberOf, textOf, type Value, type WorldNode } from "./tree";
import type { View } from "./view";

export interface Spot {
  x: number;
  y: number;
  angle: number;
}

export interface Footprint extends Spot {
  id: number;
  width: number;
  height: number;
}

/** Anything that moves: a card, a die, or a piece of a board game. */
export interface Piece {
  id: number;
  kind: string;
  /** A card's face, where it is seen. */
  face?: string;
  /** The seat that played it. */
  by?: number;
  /** The angle of that seat. */
  towards?: number;
  shown: boolean;
  /** Changes each time that a die is rolled. */
  roll?: number;
  node: WorldNode;
}

export interface Zone extends Footprint {
  name: string;
  /** As the game gives it, or `square` for a square of a board and for the ground under a loose piece. */
  arrange: string;
  seat?: number;
  team?: number;
  faceDown: boolean;
  /** From left to right, or from the bottom up. */
  pieces: Piece[];
}

export interface GameBoard extends Footprint {
  node: WorldNode;
}

const PIECE_KINDS = ["card", "piece", "die"];
/** This zone lies face down, and whoever may see its faces looks at them in a panel. */
const LAST_TRICK = "last_trick";
const LOOSE_PIECE_MM = 40;
const USUAL_FELT_MM = 600;

export const isPiece = ({ kind }: WorldNode) => PIECE_KINDS.includes(kind);

export const isHand = ({ name, seat }: Zone) => name === "hand" && seat !== undefined;

export function spotOf(node: WorldNode | undefined): Spot {
  return { x: numberOf(node, "x") ?? 0, y: numberOf(node, "y") ?? 0, angle: numberOf(node, "angle") ?? 0 };
}

export const radians = (degrees: number) => (degrees * Math.PI) / 180;

/** A spot given relative to a frame, in the frame's own surroundings. */
export function within(frame: Spot, { x, y, angle }: Spot): Spot {
  const cos = Math.cos(radians(frame.angle));
  const sin = Math.sin(radians(frame.angle));
  return { x: frame.x + x * cos + y * sin, y: frame.y - x * sin + y * cos, angle: frame.angle + angle };
}

export function footprintOf(node: WorldNode, usualMm = 0): Footprint {
  const [width, height] = [numberOf(node, "width") ?? usualMm, numberOf(node, "height") ?? usualMm];
  return { ...spotOf(node), id: node.id, width, height };
}

export function feltOf({ world }: View): { width: number; height: number } {
  const { width, height } = footprintOf(world.game, USUAL_FELT_MM);
  return { width, height };
}

export function boardsOf({ world }: View): GameBoard[] {
  return findAll(world.game, "board").map((node) => ({ ...footprintOf(node), node }));
}

/** Whether every seat sees the middle of the table the same way up. */
export const isUpright = ({ world }: View) => childrenOf(world.game, "board").some(({ upright }) => upright);

/** Each square of a board, about the board's own middle. */
export function squaresOf({ node, width, height }: GameBoard): (Footprint & { node: WorldNode })[] {
  const [across, down] = [width / (numberOf(node, "columns") || 1), height / (numberOf(node, "rows") || 1)];
  return findAll(node, "square").map((square) => ({
    id: square.id,
    x: ((numberOf(square, "column") ?? 0) + 0.5) * across - width / 2,
    y: ((numberOf(square, "row") ?? 0) + 0.5) * down - height / 2,
    angle: 0,
    width: across,
    height: down,
    node: square,
  }));
}

export function zonesOf(view: View): Zone[] {
  const { game } = view.world;
  const angles = new Map(findAll(game, "player").map((node) => [node.seat, spotOf(node).angle]));

  function piecesIn({ id, children = [] }: WorldNode): Piece[] {
    const sorted = view.order[id] ?? [];
    const pieces = children.filter(isPiece).map((node) => ({
      id: node.id,
      kind: node.kind,
      face: textOf(node, "card"),
      by: numberOf(node, "by"),
      towards: angles.get(node.by),
      shown: Boolean(node.shown),
      roll: node.kind === "die" ? lastRollOf(view, node.id) : undefined,
      node,
    }));
    return pieces.sort((a, b) => sorted.indexOf(a.id) - sorted.indexOf(b.id));
  }

  const laidOut = findAll(game, "zone").filter(({ boxed }) => !boxed);
  const zones = laidOut.map((node) => ({
    ...footprintOf(node),
    name: textOf(node, "name") ?? "",
    arrange: textOf(node, "arrange") ?? "pile",
    seat: numberOf(node, "seat"),
    team: numberOf(node, "team"),
    faceDown: node.facing === "down" || node.name === LAST_TRICK,
    pieces: piecesIn(node),
  }));
  const ground = { name: "", arrange: "square", faceDown: false };
  const squares = boardsOf(view).flatMap((board) =>
    squaresOf(board).map(({ node, ...square }) => ({
      ...square,
      ...within(board, square),
      ...ground,
      pieces: piecesIn(node),
    })),
  );
  const loose = piecesIn(game)
    .filter(({ node }) => node.x !== undefined && node.y !== undefined)
    .map((piece) => ({
      ...footprintOf(piece.node, LOOSE_PIECE_MM),
      ...ground,
      id: -piece.id,
      pieces: [piece],
    }));
  return [...zones.map((zone) => (isHand(zone) ? { ...zone, arrange: "fan" } : zone)), ...squares, ...loose];
}

/**
 * The view as it would be with some cards moved to the top of a zone and given other attributes.
 * It stages moments that the host does not send: a deal half done, a throw not yet confirmed.
 */
export function withCardsIn(
  view: View,
  zone: number,
  ids: readonly number[],
  attributes: Record<string, Value | undefined>,
): View {
  const cards = findAll(view.world.game, "card");
  const moved = ids
    .flatMap((id) => cards.filter((card) => card.id === id))
    .map((card) => ({ ...card, ...attributes }));
  const rebuild = (node: WorldNode): WorldNode => {
    const kept = (node.children ?? [])
      .filter((child) => !moved.some(({ id }) => id === child.id))
      .map(rebuild);
    return { ...node, children: node.id === zone ? [...kept, ...moved] : kept };
  };
  return { ...view, world: { ...view.world, game: rebuild(view.world.game) } };
}

/** The cards of the trick before this one, in the order played, where the game lets players look. */
export function lastTrickOf(view: View): Piece[] {
  return zonesOf(view).flatMap(({ name, pieces }) =>
    name === LAST_TRICK ? pieces.filter(({ face }) => face) : [],
  );
}
