import { expect, test } from "vitest";
import { handRows } from "../../src/flat/hands";
import { stageOf } from "../../src/flat/stage";
import { CARD, CHIP } from "../../src/layout/arrange";
import type { WorldNode } from "../../src/world/tree";
import type { View } from "../../src/world/view";
import { viewOfRing, viewWithHand } from "./tables";

const WIDTH = 390;
const TABLE = { x: 0, y: 0, width: WIDTH, height: 520 };

function onPhone(view: View, { viewpoint = 0, handHeight = 0 } = {}) {
  const areas = { table: TABLE, hand: { ...TABLE, y: TABLE.height, height: handHeight } };
  return stageOf({ view, viewpoint, facing: false, areas, largePrint: false });
}

/** Eight squares a side, with ids from 100, and a piece on the first. */
function chequerboard(): WorldNode {
  const squares = Array.from({ length: 64 }, (_, index) => ({
    id: 100 + index,
    kind: "square",
    column: index % 8,
    row: Math.floor(index / 8),
    children: index === 0 ? [{ id: 200, kind: "piece" }] : [],
  }));
  return { id: 50, kind: "board", width: 400, height: 400, columns: 8, rows: 8, children: squares };
}

test.each([9, 17, 30, 40])("each card of a hand of %i has 44 pixels each way on a phone", (count) => {
  const rows = handRows(count, WIDTH, false);
  const { sprites } = onPhone(viewWithHand(Array(count).fill("AS")), {
    handHeight: Math.max(136, 22 + rows * 48),
  });
  const corners = sprites.map(({ x, y, scale }) => ({
    left: x - (CARD.width * scale) / 2,
    top: y - (CARD.height * scale) / 2,
  }));
  expect(corners).toHaveLength(count);
  for (const [index, { left, top }] of corners.entries()) {
    const covering = corners.slice(index + 1).filter((later) => later.top - top < 43.9);
    expect(Math.min(WIDTH, ...covering.map((later) => later.left)) - left).toBeGreaterThan(43.9);
  }
});

test.each([2, 3, 4, 5, 6])("with %i players a board has a phone's width, and no name lies on it", (count) => {
  const { grounds, plates } = onPhone(viewOfRing(count, [chequerboard()]));
  const { y = 0, scale = 0 } = grounds.get(50) ?? {};
  expect(50 * scale).toBeGreaterThan(44);
  for (const plate of plates) expect(Math.abs(plate.y - y)).toBeGreaterThan(200 * scale + 20);
});

test("a board's first row is far from seat 0 and near the seat opposite, and its pieces stay upright", () => {
  const view = viewOfRing(2, [chequerboard()]);
  const [far, near] = [0, 1].map((viewpoint) => onPhone(view, { viewpoint }).sprites[0]);
  expect(far?.y).toBeLessThan(120);
  expect(near?.y).toBeGreaterThan(400);
  expect(near?.angle).toBe(0);
});

test("dice lie side by side within their zone", () => {
  const dice = [1, 2, 3, 4, 5].map((pips) => ({ id: 100 + pips, kind: "die", sides: 6, pips }));
  const { sprites, grounds } = onPhone(
    viewOfRing(2, [{ id: 50, kind: "zone", width: 150, height: 100, children: dice }]),
  );
  const { x = 0, scale = 0 } = grounds.get(50) ?? {};
  expect(sprites).toHaveLength(5);
  for (const die of sprites) {
    const side = CHIP.width * die.scale;
    expect(Math.abs(die.x - x) + side / 2).toBeLessThan(75 * scale);
    expect(sprites.filter((other) => Math.hypot(other.x - die.x, other.y - die.y) < side)).toEqual([die]);
  }
});
