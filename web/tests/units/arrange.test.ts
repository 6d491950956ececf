import { expect, test } from "vitest";
import { stageOf } from "../../src/flat/stage";
import { arrangeTable, CARD, throwPath } from "../../src/layout/arrange";
import type { View } from "../../src/world/view";
import { withCardsIn, zonesOf } from "../../src/world/zones";
import { EIGHT_CARDS, viewOfRing, viewWithHand, ZONES } from "./tables";

const view = viewWithHand(EIGHT_CARDS);
const arranged = (shown: View) => arrangeTable(zonesOf(shown));
const thrownBy = (by: number, from = view) =>
  arranged(withCardsIn(from, ZONES.trick, [100], { by })).find(({ piece }) => piece.id === 100);

function ownHand(width: number, height: number, largePrint = false) {
  const areas = { table: { x: 0, y: 0, width, height: 500 }, hand: { x: 0, y: 500, width, height } };
  return stageOf({ view, viewpoint: 0, facing: false, areas, largePrint }).sprites.filter(({ own }) => own);
}

test("a hand lies within its zone, in the order that the host gives", () => {
  const order = [107, 106, 105, 104, 103, 102, 101, 100];
  const placed = arranged({ ...view, order: { [ZONES.firstHand]: order } }).sort((a, b) => a.x - b.x);
  expect(placed.map(({ piece }) => piece.id)).toEqual(order);
  expect(Math.max(...placed.map(({ x }) => Math.abs(x))) + CARD.width / 2).toBeCloseTo(135);
});

test("a thrown card lands face up on its player's side of the middle", () => {
  expect(thrownBy(0)?.y).toBeGreaterThan(35);
  expect(thrownBy(1)?.x).toBeGreaterThan(35);
  expect(thrownBy(2)?.y).toBeLessThan(-35);
  expect(thrownBy(3)).toMatchObject({ faceUp: true });
});

test("where it lands does not depend on what else a viewer can see", () => {
  const { x, y, angle } = thrownBy(1, viewWithHand(EIGHT_CARDS.slice(0, 1))) ?? {};
  expect(thrownBy(1)).toMatchObject({ x, y, angle });
});

test("a throw starts in the hand, rises, turns once round and ends at its landing", () => {
  const to = { x: 3, y: 40, angle: 10, height: 0 };
  const path = throwPath({ x: 100, y: 200, angle: 0, height: 0 }, to, {
    id: 1,
    kind: "card",
    face: "AS",
    shown: false,
    node: { id: 1, kind: "card" },
  });
  expect(path(0)).toMatchObject({ x: 100, y: 200, height: 0 });
  expect(Math.abs(path(0).angle)).toBe(360);
  expect(path(0.25).height).toBeGreaterThan(50);
  expect(path(1)).toEqual(to);
});

test.each([360, 375, 390, 430])(
  "on a phone %i pixels wide every card of eight has 44 to be tapped",
  (width) => {
    const lefts = ownHand(width, 134).map(({ x, scale }) => x - (CARD.width * scale) / 2);
    const strips = lefts.map((left, index) => (lefts[index + 1] ?? width) - left);
    expect(lefts[0]).toBeGreaterThanOrEqual(0);
    expect(Math.min(...strips)).toBeGreaterThan(43.99);
  },
);

test("in large print the hand has larger cards, in two rows", () => {
  const [large, usual] = [ownHand(390, 250, true), ownHand(390, 134)];
  expect(large[0]?.scale).toBeGreaterThan(1.3 * (usual[0]?.scale ?? Number.NaN));
  expect(large[4]?.x).toBeCloseTo(large[0]?.x ?? Number.NaN);
});

test.each([
  [360, 285, true],
  [360, 350, false],
  [390, 430, true],
  [452, 340, true],
])(
  "on a table of %i by %i three rows of shown cards each stand at their own name",
  (width, height, largePrint) => {
    const ids = Array.from({ length: 18 }, (_, index) => 100 + index);
    const claimed = [1, 2, 3].reduce(
      (from, seat) =>
        withCardsIn(from, ZONES.firstHand + seat, ids.slice(6 * seat - 6, 6 * seat), { shown: 1 }),
      viewWithHand(ids.map(() => "AS")),
    );
    const areas = { table: { x: 0, y: 0, width, height }, hand: { x: 0, y: height, width, height: 136 } };
    const { sprites, plates } = stageOf({ view: claimed, viewpoint: 0, facing: false, areas, largePrint });
    expect(sprites).toHaveLength(ids.length);
    for (const { x, y, scale, zone } of sprites) {
      const [across, down] = [CARD.width * scale, CARD.height * scale];
      const [nearest] = [...plates].sort(
        (a, b) => Math.hypot(a.x - x, a.y - y) - Math.hypot(b.x - x, b.y - y),
      );
      const covered = sprites.filter(
        (other) => Math.abs(other.x - x) < across && Math.abs(other.y - y) < down,
      );
      expect(nearest?.seat.seat).toBe(zone.seat);
      expect(covered.filter((other) => other.zone.seat !== zone.seat)).toEqual([]);
      expect(Math.min(x - across / 2, width - x - across / 2, y - down / 2)).toBeGreaterThanOrEqual(0);
    }
  },
);

test("a grid keeps its cards in order, apart and within it, and turns up only the shown one", () => {
  const children = Array.from({ length: 10 }, (_, index) => ({
    id: 100 + index,
    kind: "card",
    card: "AS",
    shown: Number(index === 3),
  }));
  const zone = { id: 20, kind: "zone", arrange: "grid", facing: "down", width: 200, height: 210, children };
  const placed = arranged(viewOfRing(2, [zone]));
  expect([...placed].sort((a, b) => a.y - b.y || a.x - b.x)).toEqual(placed);
  expect(placed.filter(({ faceUp }) => faceUp).map(({ piece }) => piece.id)).toEqual([103]);
  for (const { x, y, size } of placed) {
    expect(Math.abs(x) + (CARD.width * size) / 2).toBeLessThan(100);
    expect(Math.abs(y) + (CARD.height * size) / 2).toBeLessThan(105);
    const touching = placed.filter(
      (other) => Math.abs(other.x - x) < CARD.width * size && Math.abs(other.y - y) < CARD.height * size,
    );
    expect(touching).toHaveLength(1);
  }
});
