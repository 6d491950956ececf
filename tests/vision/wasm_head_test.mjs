// node wasm_head_test.mjs MODULE WEIGHTS RENDERER
// Follows the rendered viewer through the module's C interface.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { faceFrames, hand, start } from "./wasm_support.mjs";

const [modulePath, weightsPath, renderer] = process.argv.slice(2);
const vision = start(modulePath);
const weights = readFileSync(weightsPath);
const frames = faceFrames(renderer);
let timeMs = 0;

function track(frame) {
  hand(vision, frame);
  timeMs += 1000 / 30;
  const seen = vision.track_head(320, 240, 4 * 320, timeMs);
  const [lean, , , right, , distance, x, , size] = new Float64Array(
    vision.memory.buffer,
    vision.head_result(),
    10,
  );
  return { seen, lean, right, distance, x, size };
}

function load(bytes) {
  hand(vision, bytes);
  return vision.load_face_weights(bytes.length);
}

const near = (got, wanted, within) =>
  assert.ok(Math.abs(got - wanted) <= within, `${got} should be ${wanted}`);

assert.equal(track(frames[0]).seen, -1, "it has no weights yet");
assert.equal(load(weights.subarray(0, 100_000)), -1);
assert.equal(load(weights), 0);

const seen = frames.slice(0, 100).map(track);
assert.ok(seen.every((frame) => frame.seen === 1));
const [first, rested, leant] = [seen[0], seen[59], seen[99]];
near(first.x, 160, 4);
near(first.size, 80, 12);
near(rested.x, first.x, 0.2);
near(leant.x - first.x, -70, 3);
// 70 px under a lens of 256 px, to the viewer's own right.
near(leant.lean, 70 / 256, 0.03);
near(leant.right / leant.distance, 70 / 256, 0.03);

const dark = new Uint8Array(frames[0].length);
const gone = Array.from({ length: 120 }, () => track(dark));
assert.ok(gone.every((frame) => frame.seen === 0));
assert.deepEqual([gone[0].lean, gone.at(-1).lean], [leant.lean, 0]);

// A phone is turned on its side while nobody is seen. Where the viewer is then found is the new middle.
hand(vision, dark);
vision.track_head(240, 320, 4 * 240, timeMs);
near(frames.slice(80, 110).map(track).at(-1).lean, 0, 0.01);

assert.equal(vision.track_head(3200, 2400, 4 * 3200, timeMs), -1, "the buffer is too small");
