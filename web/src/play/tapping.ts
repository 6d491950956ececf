// Which things on the table stand for which actions, knowing nothing of what they mean.
import { referenceIn } from "../world/tree";
import type { Action } from "../world/view";

/** What the player has settled so far: a verb by its button, or a piece that has yet to be given a place. */
export interface Intent {
  verb?: string;
  piece?: number;
}

/** An action with neither a piece nor a square is a button. */
export const isPressed = ({ piece, square }: Action) => piece === undefined && square === undefined;

function namedIn(action: Action): number[] {
  return Object.values(action).flatMap((value) => referenceIn(value) ?? []);
}

/** The ids of all that an action moves, aims at or names. */
export const thingsIn = (action: Action) => [
  ...[action.piece ?? [], action.square ?? [], action.zone ?? []].flat(),
  ...namedIn(action),
];

/** The ids of the things that lead on to an action, given what is settled. */
function handlesOf(action: Action, intent: Intent): number[] {
  const places = [action.square ?? [], action.zone ?? []].flat();
  if (intent.verb !== undefined)
    return action.verb === intent.verb && isPressed(action) ? [...places, ...namedIn(action)] : [];
  if (action.piece === undefined) return places;
  return action.piece === intent.piece ? [action.piece, ...places] : [action.piece];
}

/** The one piece that can go anywhere, which then needs no tap to pick it up. */
export function onlyMover(actions: Action[]): number | undefined {
  const moves = actions.filter((action) => !isPressed(action));
  const piece = moves[0]?.piece;
  const alike = (move: Action) =>
    move.piece === piece && move.square !== undefined && move.card === undefined;
  return moves.every(alike) ? piece : undefined;
}

export function tappable(actions: Action[], intent: Intent): Set<number> {
  return new Set(actions.flatMap((action) => handlesOf(action, intent)));
}

/** What a tap comes to: something more that is settled, or the actions that it may mean. */
export function tapped(actions: Action[], intent: Intent, id: number): { intent: Intent; ways: Action[] } {
  const ways = actions.filter((action) => handlesOf(action, intent).includes(id));
  const unplaced = (action: Action) => action.piece === id && action.square !== undefined;
  // A second tap puts a piece down again or, if it can be used where it stands, uses it.
  if (id === intent.piece) return { intent: {}, ways: ways.filter((action) => !unplaced(action)) };
  if (ways.some(unplaced)) return { intent: { piece: id }, ways: [] };
  const withPiece = ways.filter(({ piece }) => piece !== undefined);
  return { intent: {}, ways: withPiece.length > 0 ? withPiece : ways };
}

/** Whether a tap on a square that the held piece can act on may instead be meant for the piece that stands there. */
export function mayMeanOccupant(actions: Action[], ways: Action[], occupant?: number): boolean {
  const byPiece = ({ piece, card, square }: Action) =>
    piece !== undefined && card === undefined && square !== undefined;
  const isOccupants = (action: Action) => action.piece === occupant && byPiece(action);
  return ways.length > 0 && ways.every(byPiece) && !ways.some(isOccupants) && actions.some(isOccupants);
}
