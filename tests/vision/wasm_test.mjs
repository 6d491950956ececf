// node wasm_test.mjs VISION.wasm RENDER_MAT_VIDEO
// Uses the module as docs/markers.md describes it, on a rendered video of the mat.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertDrawnAt, film, HEIGHT, hand, start, WIDTH } from "./wasm_support.mjs";

const [modulePath, renderer] = process.argv.slice(2);

function resultOf(vision) {
  return new Float64Array(vision.memory.buffer, vision.mat_result(), 40).slice();
}

const frames = film(renderer, ["out.y4m", WIDTH, HEIGHT, 6, 90]);

test("the matrices draw the mat where the camera saw it, from luma and from padded RGBA", () => {
  for (const [pixelBytes, stride] of [
    [1, WIDTH],
    [4, 4 * WIDTH + 12],
  ]) {
    const vision = start(modulePath);
    for (const [index, frame] of frames.entries()) {
      const bytes = new Uint8Array(stride * HEIGHT);
      for (const [pixel, grey] of frame.luma.entries()) {
        const at = Math.floor(pixel / WIDTH) * stride + (pixel % WIDTH) * pixelBytes;
        bytes.fill(grey, at, at + pixelBytes);
      }
      hand(vision, bytes);
      assert.equal(vision.track_mat(WIDTH, HEIGHT, stride, pixelBytes, index * 33), 1);
      assertDrawnAt(resultOf(vision), frame);
    }
  }
});

test("the result holds while the mat is lost, and tracking goes on after a reset", () => {
  const vision = start(modulePath);
  hand(vision, frames[0].luma);
  vision.track_mat(WIDTH, HEIGHT, WIDTH, 1, 0);
  hand(vision, new Uint8Array(WIDTH * HEIGHT));
  assert.equal(vision.track_mat(WIDTH, HEIGHT, WIDTH, 1, 33), 0);
  assertDrawnAt(resultOf(vision), frames[0]);
  vision.reset_mat();
  hand(vision, frames[5].luma);
  assert.equal(vision.track_mat(WIDTH, HEIGHT, WIDTH, 1, 66), 1);
  assertDrawnAt(resultOf(vision), frames[5]);
});

test("it lists the markers, and refuses a frame that the buffer does not hold", () => {
  const vision = start(modulePath);
  hand(vision, frames[0].luma);
  assert.equal(vision.detect_markers(WIDTH, HEIGHT, WIDTH, 1, 0), 16);
  assert.equal(new Float64Array(vision.memory.buffer, vision.marker_results(), 1)[0], 560);
  assert.equal(vision.detect_markers(WIDTH, HEIGHT, WIDTH, 1, 13), -1);
  assert.equal(vision.track_mat(WIDTH, HEIGHT + 1, WIDTH, 1, 0), -1);
  assert.equal(vision.track_mat(WIDTH, HEIGHT, WIDTH, 4, 0), -1);
  assert.equal(vision.frame_buffer(-1), 0);
});
