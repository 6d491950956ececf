// node wasm_test.mjs VISION.wasm RENDER_MAT_VIDEO
// Uses the module as docs/markers.md describes it, on a rendered video of the mat.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

const WIDTH = 640;
const HEIGHT = 480;
const [modulePath, renderer] = process.argv.slice(2);
const compiled = new WebAssembly.Module(readFileSync(modulePath));

function film() {
  const folder = mkdtempSync(join(tmpdir(), "feltwork-"));
  execFileSync(renderer, [join(folder, "mat.y4m"), WIDTH, HEIGHT, 6, 90]);
  const video = readFileSync(join(folder, "mat.y4m"));
  const truth = JSON.parse(readFileSync(join(folder, "mat.json"), "utf8"));
  rmSync(folder, { recursive: true });
  const frameBytes = "FRAME\n".length + 1.5 * WIDTH * HEIGHT;
  const first = video.indexOf("FRAME\n") + "FRAME\n".length;
  const lumaOf = (index) => video.subarray(first + index * frameBytes).subarray(0, WIDTH * HEIGHT);
  return truth.frames.map((frame, index) => ({ ...frame, luma: lumaOf(index) }));
}

function start() {
  const vision = new WebAssembly.Instance(compiled, {}).exports;
  vision._initialize();
  return vision;
}

function hand(vision, bytes) {
  const address = vision.frame_buffer(bytes.length);
  new Uint8Array(vision.memory.buffer, address, bytes.length).set(bytes);
}

function resultOf(vision) {
  return new Float64Array(vision.memory.buffer, vision.mat_result(), 40).slice();
}

// Where WebGL would draw a point of the mat.
function drawn(result, point) {
  const times = (first, vector) =>
    vector.map((_, row) =>
      vector.reduce((sum, part, column) => sum + part * result[first + 4 * column + row], 0),
    );
  const [x, y, z, w] = times(16, times(0, [...point, 1]));
  assert.ok(Math.abs(z) < w, "between the clipping planes");
  return [((1 + x / w) * WIDTH - 1) / 2, ((1 - y / w) * HEIGHT - 1) / 2];
}

function assertFits(result, frame) {
  const [right, far] = [result[38] / 2, result[39] / 2];
  for (const [point, truth] of [
    [[-right, far, 0], frame.corners[0]],
    [[right, -far, 60], frame.raised[2]],
  ]) {
    const [x, y] = drawn(result, point);
    assert.ok(Math.hypot(x - truth[0], y - truth[1]) < 0.5, `${[x, y]} should be ${truth}`);
  }
}

const frames = film();

test("the matrices draw the mat where the camera saw it, from luma and from padded RGBA", () => {
  for (const [pixelBytes, stride] of [
    [1, WIDTH],
    [4, 4 * WIDTH + 12],
  ]) {
    const vision = start();
    for (const [index, frame] of frames.entries()) {
      const bytes = new Uint8Array(stride * HEIGHT);
      for (const [pixel, grey] of frame.luma.entries()) {
        const at = Math.floor(pixel / WIDTH) * stride + (pixel % WIDTH) * pixelBytes;
        bytes.fill(grey, at, at + pixelBytes);
      }
      hand(vision, bytes);
      assert.equal(vision.track_mat(WIDTH, HEIGHT, stride, pixelBytes, index * 33), 1);
      assertFits(resultOf(vision), frame);
    }
  }
});

test("the result holds while the mat is lost, and tracking goes on after a reset", () => {
  const vision = start();
  hand(vision, frames[0].luma);
  vision.track_mat(WIDTH, HEIGHT, WIDTH, 1, 0);
  hand(vision, new Uint8Array(WIDTH * HEIGHT));
  assert.equal(vision.track_mat(WIDTH, HEIGHT, WIDTH, 1, 33), 0);
  assertFits(resultOf(vision), frames[0]);
  vision.reset_mat();
  hand(vision, frames[5].luma);
  assert.equal(vision.track_mat(WIDTH, HEIGHT, WIDTH, 1, 66), 1);
  assertFits(resultOf(vision), frames[5]);
});

test("it lists the markers, and refuses a frame that the buffer does not hold", () => {
  const vision = start();
  hand(vision, frames[0].luma);
  assert.equal(vision.detect_markers(WIDTH, HEIGHT, WIDTH, 1, 0), 16);
  assert.equal(new Float64Array(vision.memory.buffer, vision.marker_results(), 1)[0], 560);
  assert.equal(vision.detect_markers(WIDTH, HEIGHT, WIDTH, 1, 13), -1);
  assert.equal(vision.track_mat(WIDTH, HEIGHT + 1, WIDTH, 1, 0), -1);
  assert.equal(vision.track_mat(WIDTH, HEIGHT, WIDTH, 4, 0), -1);
  assert.equal(vision.frame_buffer(-1), 0);
});
