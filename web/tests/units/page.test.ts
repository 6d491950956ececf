import { expect, test } from "vitest";
import { downOf } from "../../src/arena/driving/inputs";
import { pageControls } from "../../src/page/controls";

function tiltFor(...inputs: Parameters<typeof pageControls>[0]): number[] {
  const { tilt_x, tilt_y } = pageControls(inputs);
  return [tilt_x, tilt_y];
}

test("things fall to the foot of the screen, whichever way up it is shown", () => {
  expect(tiltFor({ down: downOf(90, 0, 0) })).toEqual([0, -1]);
  expect(tiltFor({ down: downOf(0, -90, 90) })).toEqual([0, -1]);
  expect(tiltFor({ down: downOf(0, 90, 270) })).toEqual([0, -1]);
});

test("a phone that lies flat lets things fall gently, and they roll to its lower edge", () => {
  expect(tiltFor({ down: downOf(0, 0, 0) })).toEqual([0, -0.7]);
  expect(tiltFor({ down: downOf(0, 15, 0) })[0]).toBeGreaterThan(0.5);
  expect(tiltFor({ down: downOf(15, 0, 90) })[0]).toBeGreaterThan(0.5);
  expect(tiltFor({ down: downOf(-45, 0, 0) })).toEqual([0, 1]);
});

test("keys outrank the sensor, and a seat that touches nothing has no say", () => {
  expect(tiltFor({ down: downOf(0, 40, 0) }, { steer: -1 })).toEqual([-0.7, -0.7]);
  expect(tiltFor({ throttle: 1 })).toEqual([0, 1]);
  expect(tiltFor({})).toEqual([0, 0]);
});
