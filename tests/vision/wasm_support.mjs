// What the tests of the WebAssembly module share.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const WIDTH = 640;
export const HEIGHT = 480;

// Runs a renderer in a folder that holds `files`, and reads the out.y4m and out.json that it writes.
export function film(renderer, options, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "feltwork-"));
  for (const [name, bytes] of Object.entries(files)) {
    writeFileSync(join(folder, name), bytes);
  }
  execFileSync(renderer, options, { cwd: folder });
  const video = readFileSync(join(folder, "out.y4m"));
  const truth = JSON.parse(readFileSync(join(folder, "out.json"), "utf8"));
  rmSync(folder, { recursive: true });
  const frameBytes = "FRAME\n".length + 1.5 * WIDTH * HEIGHT;
  const first = video.indexOf("FRAME\n") + "FRAME\n".length;
  const lumaOf = (index) => video.subarray(first + index * frameBytes).subarray(0, WIDTH * HEIGHT);
  return truth.frames.map((frame, index) => ({ ...frame, luma: lumaOf(index) }));
}

// The frames of render_face_video, as red, green, blue and a spare byte.
export function faceFrames(renderer) {
  const folder = mkdtempSync(join(tmpdir(), "feltwork-"));
  execFileSync(renderer, ["out.rgba"], { cwd: folder });
  const video = readFileSync(join(folder, "out.rgba"));
  rmSync(folder, { recursive: true });
  const bytes = 4 * 320 * 240;
  return Array.from({ length: video.length / bytes }, (_, index) =>
    video.subarray(index * bytes, (index + 1) * bytes),
  );
}

export function start(modulePath) {
  const vision = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(modulePath)), {}).exports;
  vision._initialize();
  return vision;
}

export function hand(vision, bytes) {
  const address = vision.frame_buffer(bytes.length);
  new Uint8Array(vision.memory.buffer, address, bytes.length).set(bytes);
}

// Where WebGL would draw a point of the target.
function drawn(result, point) {
  const times = (first, vector) =>
    vector.map((_, row) =>
      vector.reduce((sum, part, column) => sum + part * result[first + 4 * column + row], 0),
    );
  const [x, y, z, w] = times(16, times(0, [...point, 1]));
  assert.ok(Math.abs(z) < w, "between the clipping planes");
  return [((1 + x / w) * WIDTH - 1) / 2, ((1 - y / w) * HEIGHT - 1) / 2];
}

export function assertDrawnAt(result, frame) {
  const [right, far] = [result[38] / 2, result[39] / 2];
  for (const [point, truth] of [
    [[-right, far, 0], frame.corners[0]],
    [[right, -far, 60], frame.raised[2]],
  ]) {
    const [x, y] = drawn(result, point);
    assert.ok(Math.hypot(x - truth[0], y - truth[1]) < 0.5, `${[x, y]} should be ${truth}`);
  }
}
