// Cuts what the host sends into moments that the eye can follow.
import { GATHER_MS, THROW_MS } from "../layout/arrange";
import { piecesOf } from "../world/story";
import { type TableEvent, type View, withoutMoves } from "../world/view";
import { withCardsIn, zonesOf } from "../world/zones";

export interface Beat {
  view: View;
  /** What brought the table to this view. */
  events: TableEvent[];
  /** How long to leave it before the next. */
  holdMs: number;
}

const HOLD_MS: Record<string, number> = {
  shuffled: 550,
  dealt: 125,
  played: 420,
  rolled: THROW_MS,
  text: 650,
  trick_won: GATHER_MS,
};
const OTHER_HOLD_MS = 300;

function beat(view: View, events: TableEvent[]): Beat {
  return { view, events, holdMs: Math.max(0, ...events.map(({ kind }) => HOLD_MS[kind] ?? OTHER_HOLD_MS)) };
}

/** A deal arrives whole. It is shown as the cards coming together, and then going out packet by packet. */
export function beatsOf(view: View, events: TableEvent[]): Beat[] {
  const packets = events.filter(({ kind }) => kind === "dealt");
  const stock = packets.length > 0 && zonesOf(view).find(({ name }) => name === "stock");
  if (!stock) return [beat(view, events)];

  const firstPacket = events.findIndex(({ kind }) => kind === "dealt");
  const afterwards = events.slice(firstPacket).filter(({ kind }) => kind !== "dealt");
  // A card that is turned up after the deal comes from under the dealt ones.
  const turnedUp = afterwards.flatMap(({ kind, piece }) => (kind === "played" ? Number(piece) : []));
  const withDealt = (count: number) => {
    const undealt = [...packets.slice(count).flatMap(piecesOf), ...turnedUp].reverse();
    return withCardsIn({ ...withoutMoves(view), dealing: true }, stock.id, undealt, { card: undefined });
  };
  return [
    beat(withDealt(0), events.slice(0, firstPacket)),
    ...packets.map((packet, index) => beat(withDealt(index + 1), [packet])),
    beat(view, afterwards),
  ];
}
