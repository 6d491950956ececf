import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { arrange } from "../../src/studio/graph/arrange";
import { dragged, keyed, turned } from "../../src/studio/layout/places";
import { outlineOf } from "../../src/studio/rules/outline";

const ODD = `<game><flow name="empty"/><flow name="odd">
  <action id="constructor" next="constructor"/>
  <predicate id="__proto__" yes="nowhere" no="7"/>
  <prompt id="7"><move verb="a" next="__proto__"/><move verb="a" next="fail"/></prompt>
</flow></game>`;

test.each([
  ["a bundled game", readFileSync("../games/courtiers/game.xml", "utf8")],
  ["a game with odd names and loose edges", ODD],
])("each node of %s gets a place of its own", (_, xml) => {
  for (const flow of outlineOf({ "game.xml": xml }).flows) {
    const boxes = arrange(flow, true);
    expect(boxes.map(({ id }) => id)).toEqual([...flow.nodes.map(({ id }) => id), "end", "fail"]);
    for (const a of boxes) {
      const touched = boxes.filter(
        (b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height,
      );
      expect(touched).toEqual([a]);
    }
  }
});

const PLACE = { x: 100, y: 0, angle: 90, width: 60, height: 80 };
const ANYWHERE = { x: 0, y: 0 };

test("a quarter turn carries the first seat's place to the seat on its right", () => {
  expect(turned({ x: 0, y: 200 }, 90)).toEqual({ x: 200, y: expect.closeTo(0) });
});

test("a drag snaps to the grid unless it is fine, and sizes a turned object along its own sides", () => {
  expect(dragged(PLACE, "move", ANYWHERE, { x: 13, y: -1 }, false)).toEqual({ x: 115, y: 0 });
  expect(dragged(PLACE, "move", ANYWHERE, { x: 13, y: -1 }, true)).toEqual({ x: 113, y: -1 });
  expect(dragged(PLACE, "size", ANYWHERE, { x: 150, y: -20 }, false)).toEqual({ width: 40, height: 100 });
  expect(dragged(PLACE, "size", ANYWHERE, { x: 0, y: 50 }, false)).toEqual({ width: 10, height: 10 });
  expect(dragged(PLACE, "turn", ANYWHERE, { x: 160, y: 2 }, false)).toEqual({ angle: -90 });
});

test("keys move, resize and turn", () => {
  expect(keyed(PLACE, "ArrowUp", false, false)).toEqual({ x: 100, y: -5 });
  expect(keyed(PLACE, "ArrowRight", true, true)).toEqual({ width: 61, height: 80 });
  expect(keyed({ ...PLACE, angle: 180 }, "PageUp", false, false)).toEqual({ angle: -165 });
  expect(keyed(PLACE, "a", false, false)).toBeUndefined();
});
