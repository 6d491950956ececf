// A small table for the unit tests: four players, their hands, a stock and a trick.
import type { WorldNode } from "../../src/world/tree";
import { receiveView, type View } from "../../src/world/view";

import { within } from "../../src/world/zones";

export const ZONES = { stock: 20, trick: 21, firstHand: 30 };

const SPOTS = [
  { x: 0, y: 1, angle: 0 },
  { x: 1, y: 0, angle: 90 },
  { x: 0, y: -1, angle: 180 },
  { x: -1, y: 0, angle: 270 },
];

/** Seat 0's view with these faces in its hand, whose ids count from 100. */
export function viewWithHand(faces: string[], names = ["Ana", "Bo"]): View {
  const cards = faces.map((card, index) => ({ id: 100 + index, kind: "card", card }));
  const seated = SPOTS.flatMap(({ x, y, angle }, seat): WorldNode[] => [
    { id: 10 + seat, kind: "player", seat, team: seat % 2, x: 272 * x, y: 272 * y, angle },
    {
      id: ZONES.firstHand + seat,
      kind: "zone",
      name: "hand",
      arrange: "fan",
      seat,
      x: 205 * x,
      y: 205 * y,
      angle,
      width: 270,
      children: seat === 0 ? cards : [],
    },
  ]);
  const middle: WorldNode[] = [
    { id: ZONES.stock, kind: "zone", name: "stock", arrange: "pile", facing: "down" },
    { id: ZONES.trick, kind: "zone", name: "trick", arrange: "thrown" },
  ];
  const seats = SPOTS.map((_, seat) => ({
    id: 1 + seat,
    kind: "seat",
    seat,
    occupant: names[seat] ? "person" : "bot",
    nickname: names[seat],
  }));
  return receiveView({
    seat: 0,
    world: {
      game: { id: 0, kind: "game", width: 600, children: [...seated, ...middle] },
      table: { id: 0, kind: "table", children: seats },
    },
  });
}

export const EIGHT_CARDS = ["7S", "8S", "9H", "10H", "JC", "QC", "KD", "AD"];

/** Seat 0's view of a game with no teams: players evenly round the table, with ids from 10, and these things. */
export function viewOfRing(count: number, things: WorldNode[] = []): View {
  const seats = Array.from({ length: count }, (_, seat) => seat);
  const players = seats.map((seat) => {
    const spot = within({ x: 0, y: 0, angle: (360 * seat) / count }, { x: 0, y: 272, angle: 0 });
    return { id: 10 + seat, kind: "player", seat, ...spot };
  });
  const bots = seats.map((seat) => ({ id: 1 + seat, kind: "seat", seat, occupant: "bot" }));
  return receiveView({
    seat: 0,
    world: {
      game: { id: 0, kind: "game", children: [...players, ...things] },
      table: { id: 0, kind: "table", children: bots },
    },
  });
}
