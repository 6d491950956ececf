// The ordinary playing cards among a game's decks.
import { isFrench, SUIT_SIGNS, splitFace } from "../cards/faces";
import { findAll, textOf } from "../world/tree";
import type { View } from "../world/view";

/** Their ranks or suits. */
export function listed({ world }: View, attribute: "ranks" | "suits"): string[] {
  return [
    ...new Set(findAll(world.game, "deck").flatMap((deck) => textOf(deck, attribute)?.split(/\s+/) ?? [])),
  ];
}

/** By suit. */
export function frenchFacesOf(view: View): string[] {
  const ranks = listed(view, "ranks");
  return listed(view, "suits")
    .flatMap((suit) => ranks.map((rank) => rank + suit))
    .filter(isFrench);
}

/** Whether a deck from the drawer has every card of the game. */
export const takesOrdinaryDeck = (view: View) =>
  frenchFacesOf(view).length > 0 && findAll(view.world.game, "face").length === 0;

/** As in a card's corner: its rank, and its suit's sign. */
export function indexOf(face: string): string {
  const { rank, suit } = splitFace(face);
  return rank + (SUIT_SIGNS[suit] ?? suit);
}
