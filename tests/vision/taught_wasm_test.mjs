// node taught_wasm_test.mjs VISION.wasm
// Teaches the module two cards as docs/teaching.md describes it, and carries the deck to another.
import assert from "node:assert/strict";
import { test } from "node:test";
import { HEIGHT, hand, start, WIDTH } from "./wasm_support.mjs";

const STATES = [
  "idle",
  "waiting",
  "several_cards",
  "too_small",
  "hold_still",
  "taken",
  "same_as",
  "take_away",
];
const CARD = { left: 200, top: 100, width: 130, height: 200 };
const [CLOTH, PAPER, RED] = [
  [30, 100, 50, 255],
  [230, 225, 210, 255],
  [190, 30, 30, 255],
];

// A card with round pips down its middle.
function frameOf(pips) {
  const frame = new Uint8Array(4 * WIDTH * HEIGHT);
  const pitch = CARD.height / pips;
  for (let pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
    const [x, y] = [(pixel % WIDTH) - CARD.left, Math.floor(pixel / WIDTH) - CARD.top];
    const onCard = x >= 0 && x < CARD.width && y >= 0 && y < CARD.height;
    const onPip = Math.hypot(x - CARD.width / 2, (y % pitch) - pitch / 2) < 18;
    frame.set(onCard ? (onPip ? RED : PAPER) : CLOTH, 4 * pixel);
  }
  return frame;
}

test("it is taught two cards, and another module loads them", () => {
  const vision = start(process.argv[2]);
  let timeMs = 0;
  const show = (module, pips) => {
    hand(module, frameOf(pips));
    return [0, 1].map(() => {
      timeMs += 600;
      return STATES[module.watch_lesson(WIDTH, HEIGHT, 4 * WIDTH, timeMs)];
    });
  };
  assert.equal(vision.teach_face(52), -1);
  vision.teach_face(13);
  assert.deepEqual(show(vision, 2), ["hold_still", "taken"]);
  const corners = new Float64Array(vision.memory.buffer, vision.lesson_corners(), 8);
  assert.ok(Math.hypot(corners[0] - 199.5, corners[1] - 99.5) < 0.5, `${corners}`);
  vision.teach_face(14);
  assert.deepEqual(show(vision, 2), ["take_away", "take_away"]);
  assert.equal(show(vision, 3)[1], "taken");
  assert.equal(vision.watch_lesson(WIDTH, HEIGHT + 1, 4 * WIDTH, timeMs), -1);

  const size = vision.save_deck();
  const saved = new Uint8Array(vision.memory.buffer, vision.saved_deck(), size).slice();
  const other = start(process.argv[2]);
  hand(other, saved);
  assert.equal(other.load_deck(size), 2);
  for (const wrongSize of [-1, 0, size - 1, size + 1]) {
    assert.equal(other.load_deck(wrongSize), -1);
  }
  const middle = other.taught_picture(14) + 4 * (32 * 48 + 24);
  const [red, green] = new Uint8Array(other.memory.buffer, middle, 2);
  assert.ok(red > 150 && green < 70, `${red} ${green}`);
  other.teach_face(0);
  assert.equal(show(other, 3)[1], "same_as");
  assert.equal(other.lesson_twin(), 14);
  assert.equal(STATES[other.lesson_insist()], "taken");
  other.forget_face(13);
  assert.deepEqual([other.taught_count(), other.taught_picture(13)], [2, 0]);
  other.forget_deck();
  assert.equal(other.taught_count(), 0);
});
