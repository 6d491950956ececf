// The zones of a game and the cards in them. Lengths are millimetres; angles are degrees anticlockwise.
import { childrenOf, findAll, numberOf, textOf, type Value, type WorldNode } from "./tree";
import type { View } from "./view";

export interface Spot {
  x: number;
  y: number;
  angle: number;
}

export interface Card {
  id: number;
  face?: string;
  /** The seat that played it. */
  by?: number;
  /** The angle of that seat. */
  towards?: number;
  shown: boolean;
}

export interface Zone extends Spot {
  id: number;
  name: string;
  arrange: string;
  width: number;
  height: number;
  seat?: number;
  team?: number;
  faceDown: boolean;
  /** From left to right, or from the bottom up. */
  cards: Card[];
}

export function spotOf(node: WorldNode | undefined): Spot {
  return { x: numberOf(node, "x") ?? 0, y: numberOf(node, "y") ?? 0, angle: numberOf(node, "angle") ?? 0 };
}

export function zonesOf({ world, order }: View): Zone[] {
  const angles = new Map(findAll(world.game, "player").map((node) => [node.seat, spotOf(node).angle]));
  return findAll(world.game, "zone").map((node) => {
    const sorted = order[node.id] ?? [];
    const cards = childrenOf(node, "card").map((card) => ({
      id: card.id,
      face: textOf(card, "card"),
      by: numberOf(card, "by"),
      towards: angles.get(card.by),
      shown: Boolean(card.shown),
    }));
    return {
      ...spotOf(node),
      id: node.id,
      name: textOf(node, "name") ?? "",
      arrange: textOf(node, "arrange") ?? "pile",
      width: numberOf(node, "width") ?? 0,
      height: numberOf(node, "height") ?? 0,
      seat: numberOf(node, "seat"),
      team: numberOf(node, "team"),
      faceDown: node.facing === "down",
      cards: cards.sort((a, b) => sorted.indexOf(a.id) - sorted.indexOf(b.id)),
    };
  });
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
    const kept = (node.children ?? []).filter((child) => !ids.includes(child.id)).map(rebuild);
    return { ...node, children: node.id === zone ? [...kept, ...moved] : kept };
  };
  return { ...view, world: { ...view.world, game: rebuild(view.world.game) } };
}

/** The cards of the trick before this one, in the order played, where the game lets players look. */
export function lastTrickOf(view: View): Card[] {
  return zonesOf(view).flatMap(({ name, cards }) =>
    name === "last_trick" ? cards.filter(({ face }) => face) : [],
  );
}
