// node wasm_sketch_test.mjs VISION.wasm
// Uses the module as docs/drawings.md describes it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { HEIGHT, hand, start, WIDTH } from "./wasm_support.mjs";

// A red ring about (200, 150) and a black bar, on paper that darkens to the right.
function page() {
  const pixels = new Uint8Array(4 * WIDTH * HEIGHT);
  for (let pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
    const [x, y] = [pixel % WIDTH, Math.floor(pixel / WIDTH)];
    const isRing = Math.abs(Math.hypot(x - 200, y - 150) - 50) < 4;
    const isBar = x > 100 && x < 500 && Math.abs(y - 400) < 3;
    const shade = isRing ? [0.9, 0.2, 0.2] : Array(3).fill(isBar ? 0.1 : 1);
    pixels.set(
      shade.map((share) => share * (230 - x / 6)),
      4 * pixel,
    );
  }
  return pixels;
}

test("it traces a ring and a bar, and straightens the page", () => {
  const vision = start(process.argv[2]);
  const results = (count) => new Float32Array(vision.memory.buffer, vision.sketch_results(), count);
  hand(vision, page());
  assert.equal(vision.read_sketch(WIDTH, HEIGHT + 1, 4 * WIDTH), -1);
  const seen = results(vision.read_sketch(WIDTH, HEIGHT, 4 * WIDTH));
  assert.deepEqual(
    [...seen.subarray(0, 12)],
    [0, 4, -0.5, -0.5, 639.5, -0.5, 639.5, 479.5, -0.5, 479.5, 2, 0],
  );
  const points = seen[13];
  for (let point = 0; point < points; point++) {
    assert.ok(Math.abs(Math.hypot(seen[14 + 2 * point] - 200, seen[15 + 2 * point] - 150) - 54) < 0.7);
  }
  assert.equal(seen[14 + 2 * points], 1, "holes");

  vision.read_sketch(WIDTH, HEIGHT, 4 * WIDTH, 100, 50, 300, 50, 300, 250, 100, 250);
  assert.equal(results(vision.straighten_sketch())[10], 1, "shapes within the corners");
  assert.deepEqual([vision.sketch_picture_width(), vision.sketch_picture_height()], [1024, 1024]);
  const [red, green, , alpha] = new Uint8Array(
    vision.memory.buffer,
    vision.sketch_picture() + 4 * (512 * 1024 + 256),
    4,
  );
  assert.ok(red > 200 && green < 70 && alpha === 255);
});
