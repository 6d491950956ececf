import { expect, test } from "vitest";
import type { Quad } from "../../src/real/homography";
import { straighten } from "../../src/station/straighten";

const blank = (width: number, height: number) => ({
  width,
  height,
  data: new Uint8ClampedArray(4 * width * height),
});

/** Each pixel's red and green are its own x and y. */
const RULER = blank(200, 160);
for (let pixel = 0; pixel < 200 * 160; pixel++)
  RULER.data.set([pixel % 200, Math.floor(pixel / 200), 0, 255], 4 * pixel);

function sourcesOf(table: Quad) {
  const flat = blank(101, 101);
  straighten(RULER, table, flat);
  return Array.from({ length: 101 * 101 }, (_, pixel) => [...flat.data.subarray(4 * pixel, 4 * pixel + 4)]);
}

test("a table seen at a slant is straightened in perspective, and nothing round it is taken", () => {
  const sources = sourcesOf([
    [70, 20],
    [130, 20],
    [160, 140],
    [40, 140],
  ]);
  const middle = sources[50 * 101 + 50];
  // Where the diagonals cross, and not half way down.
  expect(middle.slice(0, 2)).toEqual([100, 60]);
  expect(sources[0].slice(0, 2)).toEqual([70, 20]);
  expect(sources.filter(([x, y]) => y < 20 || y > 140 || Math.abs(x - 100) > 31 + (y - 20) / 4)).toEqual([]);
});

test("what the camera does not see of the table is left blank", () => {
  const sources = sourcesOf([
    [-100, 0],
    [100, 0],
    [100, 100],
    [-100, 100],
  ]);
  expect([sources[49][3], sources[51][3]]).toEqual([0, 255]);
});
