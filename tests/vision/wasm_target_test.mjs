// node wasm_target_test.mjs VISION.wasm RENDER_TARGET_VIDEO
// Uses the module as docs/targets.md describes it, on a rendered video of a picture.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertDrawnAt, film, HEIGHT, hand, start, WIDTH } from "./wasm_support.mjs";

const [modulePath, renderer] = process.argv.slice(2);
const PICTURE = [400, 280];
const WIDTH_MM = 277;
const REFUSED = { badFrame: -1, tiny: -2, huge: -3, blank: -4, badCorners: -5, badSize: -6, tooMany: -7 };
const [SIGHT, STILL, BUTTONS] = [40, 41, 42];
const [LOST, SEEN, BRIDGED] = [0, 1, 2];

// Seeded discs of many sizes and greys.
function discs([width, height]) {
  let state = 1;
  const draw = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const greys = new Uint8Array(width * height);
  for (let disc = 0; disc < 1500; disc++) {
    const [x, y, grey, radius] = [
      draw() * width,
      draw() * height,
      30 + draw() * 200,
      150 / Math.sqrt(disc + 1),
    ];
    for (let row = Math.max(0, Math.ceil(y - radius)); row < Math.min(height, y + radius); row++) {
      const half = Math.sqrt(radius ** 2 - (row - y) ** 2);
      greys.fill(grey, row * width + Math.max(0, x - half), row * width + Math.min(width, x + half));
    }
  }
  return greys;
}

const picture = discs(PICTURE);
const pgm = Buffer.concat([Buffer.from(`P5 ${PICTURE.join(" ")} 255\n`), picture]);
const frames = film(
  renderer,
  ["in.pgm", "out.y4m", "--frames", 14, "--sway", 0, "--finger", 40, -30, 4, 13],
  {
    "in.pgm": pgm,
  },
);

function withTarget() {
  const vision = start(modulePath);
  hand(vision, picture);
  assert.equal(vision.add_target(...PICTURE, PICTURE[0], 1, WIDTH_MM), 0);
  return vision;
}

function track(vision, luma, index, ...turn) {
  hand(vision, luma);
  const placed = vision.track_targets(WIDTH, HEIGHT, WIDTH, 1, index * 33, ...turn);
  const result = new Float64Array(vision.memory.buffer, vision.target_result(0), 44).slice();
  assert.equal(placed, result[SIGHT] === LOST ? 0 : 1);
  return result;
}

test("the matrices draw on the picture, and a finger presses only the button under it", () => {
  const vision = withTarget();
  assert.deepEqual([vision.target_rating(0), vision.target_advice(0)], [5, 0]);
  assert.equal(vision.add_button(0, -60, 40, 24, 24), 0);
  assert.equal(vision.add_button(0, 40, -30, 24, 24), 1);
  const results = frames.map((frame, index) => track(vision, frame.luma, index));
  for (const [index, result] of results.entries()) {
    assertDrawnAt(result, frames[index]);
  }
  assert.deepEqual([...results[3].subarray(SIGHT, BUTTONS + 1)], [SEEN, 1, 0]);
  assert.equal(results[5][STILL], 0);
  assert.equal(results[13][BUTTONS], 0b10);
});

test("a frame without the picture is bridged only with the gyroscope", () => {
  const vision = withTarget();
  const black = new Uint8Array(WIDTH * HEIGHT);
  track(vision, frames[0].luma, 0);
  assert.equal(track(vision, black, 1, 0, 0, 0)[SIGHT], BRIDGED);
  const lost = track(vision, black, 2);
  assert.equal(lost[SIGHT], LOST);
  assertDrawnAt(lost, frames[0]);
  vision.reset_targets();
  assert.equal(track(vision, frames[0].luma, 3)[SIGHT], SEEN);
});

test("a target straightened out of a photo keeps its colours and shape, and is found", () => {
  const vision = start(modulePath);
  const rgba = Uint8Array.from({ length: 4 * WIDTH * HEIGHT }, (_, at) =>
    at % 4 === 2 ? 9 : frames[0].luma[at >> 2],
  );
  hand(vision, rgba);
  assert.equal(vision.straighten(WIDTH, HEIGHT, 4 * WIDTH, 4, ...frames[0].corners.flat()), 0);
  const [width, height] = [vision.straightened_width(), vision.straightened_height()];
  assert.ok(Math.abs(width / height / (PICTURE[0] / PICTURE[1]) - 1) < 0.07, `${width}x${height}`);
  const pixels = new Uint8Array(
    vision.memory.buffer,
    vision.straightened_pixels(),
    4 * width * height,
  ).slice();
  assert.ok(pixels[2] < 15 && pixels[3] === 255);
  hand(vision, pixels);
  assert.equal(vision.add_target(width, height, 4 * width, 4, WIDTH_MM), 0);
  assert.equal(track(vision, frames[1].luma, 0)[SIGHT], SEEN);
});

test("each refusal has its number", () => {
  const vision = withTarget();
  const whole = [...PICTURE, PICTURE[0], 1];
  assert.equal(vision.add_target(...PICTURE, PICTURE[0], 4, WIDTH_MM), REFUSED.badFrame);
  assert.equal(vision.add_target(40, 40, 40, 1, WIDTH_MM), REFUSED.tiny);
  assert.equal(vision.add_target(9000, 9000, 9000, 1, WIDTH_MM), REFUSED.huge);
  assert.equal(vision.add_target(...whole), REFUSED.badSize);
  assert.equal(vision.add_target(...whole, WIDTH_MM, 0, 0, 1, 1), REFUSED.badSize);
  assert.equal(vision.straighten(100, 100, 400, 4, 0, 0, 99, 99, 99, 0, 0, 99), REFUSED.badCorners);
  assert.equal(vision.straighten(100, 100, 400, 4), REFUSED.badCorners);
  assert.equal(vision.add_button(0, 500, 0, 20, 20), -1);
  assert.equal(vision.target_result(1), 0);
  const numbers = Array.from({ length: 8 }, () => vision.add_target(100, 100, PICTURE[0], 1, WIDTH_MM));
  assert.deepEqual(numbers, [1, 2, 3, 4, 5, 6, 7, REFUSED.tooMany]);
  vision.clear_targets();
  assert.equal(vision.target_rating(0), -1);
  hand(vision, new Uint8Array(picture.length).fill(200));
  assert.equal(vision.add_target(...whole, WIDTH_MM), REFUSED.blank);
});
