import { expect, test } from "vitest";
import { patchTree, seatsIn, type WorldNode } from "../../src/world/tree";

const tree: WorldNode = {
  id: 0,
  kind: "game",
  children: [
    { id: 1, kind: "zone", children: [{ id: 3, kind: "card", card: "AS", shown: 1 }] },
    { id: 2, kind: "zone" },
  ],
};

test("a node that moves keeps the attributes that the patch leaves out, and loses those that are null", () => {
  const patched = patchTree(tree, [
    { id: 1, children: [] },
    { id: 2, children: [3] },
    { id: 3, by: 2, shown: null },
  ]);
  expect(patched.children).toEqual([
    { id: 1, kind: "zone" },
    { id: 2, kind: "zone", children: [{ id: 3, kind: "card", card: "AS", by: 2 }] },
  ]);
});

test("a change to an unknown id makes the node, and a removal drops one", () => {
  const patched = patchTree(tree, [
    { id: 1, removed: true },
    { id: 2, children: [9] },
    { id: 9, kind: "label" },
  ]);
  expect(patched.children).toEqual([{ id: 2, kind: "zone", children: [{ id: 9, kind: "label" }] }]);
});

test("a patch leaves the old tree as it was", () => {
  const before = structuredClone(tree);
  patchTree(tree, [
    { id: 3, card: null },
    { id: 0, children: null },
  ]);
  expect(tree).toEqual(before);
});

test("a mask names its seats from bit 0", () => {
  expect([seatsIn(), seatsIn(0b1010), seatsIn(1)]).toEqual([[], [1, 3], [0]]);
});
