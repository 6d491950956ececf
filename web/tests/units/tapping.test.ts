import { expect, test } from "vitest";
import { mayMeanOccupant, onlyMover, tappable, tapped } from "../../src/play/tapping";
import type { Action } from "../../src/world/view";

const action = (verb: string, fields: Partial<Action> = {}): Action => ({ prompt: 1, verb, ...fields });
const ids = (set: Set<number>) => [...set].sort((a, b) => a - b);

const moves = [
  action("move", { piece: 1, square: 10 }),
  action("move", { piece: 1, square: 11 }),
  action("move", { piece: 2, square: 11 }),
  action("crown", { piece: 2 }),
];

test("a piece is tapped first, and then only its own squares answer", () => {
  expect(ids(tappable(moves, {}))).toEqual([1, 2]);
  const { intent, ways } = tapped(moves, {}, 2);
  expect(ways).toEqual([]);
  expect(ids(tappable(moves, intent))).toEqual([1, 2, 11]);
  expect(tapped(moves, intent, 11).ways).toEqual([moves[2]]);
});

test("the only piece that can go anywhere needs no tap, unless it is a card or can be used where it stands", () => {
  expect(onlyMover([...moves.slice(0, 2), action("pass")])).toBe(1);
  expect(onlyMover(moves.slice(0, 3))).toBeUndefined();
  expect(onlyMover(moves.slice(2))).toBeUndefined();
  expect(onlyMover([action("lay", { piece: 1, card: "AS", square: 10 })])).toBeUndefined();
});

test("a second tap puts a piece down, or uses it where it stands", () => {
  expect(tapped(moves, { piece: 1 }, 1)).toEqual({ intent: {}, ways: [] });
  expect(tapped(moves, { piece: 2 }, 2).ways).toEqual([moves[3]]);
});

test("a square or zone that needs no piece answers at once", () => {
  const actions = [action("place", { square: 10 }), action("draw", { zone: 20 }), action("pass")];
  expect(ids(tappable(actions, {}))).toEqual([10, 20]);
  expect(tapped(actions, {}, 20).ways).toEqual([actions[1]]);
});

test("a piece with several actions offers them all", () => {
  const actions = [
    action("play", { piece: 1 }),
    action("discard", { piece: 1 }),
    action("play", { piece: 2 }),
  ];
  expect(tapped(actions, {}, 1).ways).toEqual(actions.slice(0, 2));
});

test("a player answers to a tap only once the verb is known", () => {
  const actions = ["rob", "help"].flatMap((verb) =>
    ["gid7", "gid8"].map((target) => action(verb, { target })),
  );
  expect(ids(tappable(actions, {}))).toEqual([]);
  expect(ids(tappable(actions, { verb: "help" }))).toEqual([7, 8]);
  expect(tapped(actions, { verb: "help" }, 7).ways).toEqual([actions[2]]);
});

test("a tap on a square may mean a piece there that can itself move, unless a card is being played on it", () => {
  const aid = action("aid", { piece: 1, square: 12 });
  const card = action("use", { piece: 5, card: "balm", square: 12 });
  const actions = [...moves, aid, card];
  expect([2, 3, undefined].map((occupant) => mayMeanOccupant(actions, [aid], occupant))).toEqual([
    true,
    false,
    false,
  ]);
  expect(mayMeanOccupant(actions, [card], 2)).toBe(false);
});
