import { expect, test } from "vitest";
import { actionFor, choicesOf, describedBy, select } from "../../src/play/grouping";
import type { Action } from "../../src/world/view";

const ranges = { points: { min: 90, max: 120, step: 10 } };
const bids: Action[] = ["S", "H"].map((suit) => ({ prompt: 7, verb: "bid", suit, points: 90, ranges }));
const [bid, pass] = choicesOf([...bids, { prompt: 7, verb: "pass" }]);

test("actions are grouped by verb, and only the fields that differ are offered", () => {
  expect(bid?.fields).toEqual([{ name: "suit", values: ["S", "H"] }]);
  expect(pass).toMatchObject({ verb: "pass", fields: [] });
});

test("the chosen action is the host's own, with its ranged field changed", () => {
  expect(bid && actionFor(bid, { suit: "H", points: 110 })).toEqual({ ...bids[1], points: 110 });
});

test.each([
  [0, 90],
  [104, 100],
  [900, 120],
])("a wish for %i points becomes %i", (points, legal) => {
  expect(bid && actionFor(bid, { points }).points).toBe(legal);
});

test("where no action has every chosen value, the latest choice is kept", () => {
  const [give] = choicesOf([
    { prompt: 1, verb: "give", seat: 1, suit: "S" },
    { prompt: 1, verb: "give", seat: 2, suit: "H" },
  ]);
  const selection = select({ suit: "S", seat: 1 }, "suit", "H");
  expect(give && actionFor(give, selection)).toMatchObject({ seat: 2, suit: "H" });
});

test("a posted contract presets the choice that corrects it, not another with a field of the same name", () => {
  const choices = choicesOf([{ prompt: 7, verb: "declarations", points: 0 }, ...bids]);
  expect(describedBy(choices, { suit: "H", points: 110 })?.verb).toBe("bid");
});
