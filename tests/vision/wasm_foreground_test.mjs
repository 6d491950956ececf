// node wasm_foreground_test.mjs VISION.wasm
// Uses the module as docs/foreground.md describes it, and says how long a frame takes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { HEIGHT, hand, start, WIDTH } from "./wasm_support.mjs";

const FRAME_MS = 1000 / 30;
const BOOK = { left: 200, top: 100, right: 360, bottom: 220 };

function frameOf(hasBook) {
  return Uint8Array.from({ length: WIDTH * HEIGHT }, (_, pixel) => {
    const [x, y] = [pixel % WIDTH, Math.floor(pixel / WIDTH)];
    const onBook = hasBook && x >= BOOK.left && x < BOOK.right && y >= BOOK.top && y < BOOK.bottom;
    return (onBook ? 200 : 100 + 15 * Math.sin(y / 5)) + ((pixel * 7919) % 7);
  });
}

test("it outlines and masks a book until it is reset", (context) => {
  const vision = start(process.argv[2]);
  let timeMs = 0;
  const show = (frames) => {
    const watch = () => {
      timeMs += FRAME_MS;
      return vision.watch_foreground(WIDTH, HEIGHT, WIDTH, 1, timeMs);
    };
    return Array.from({ length: frames }, watch).at(-1);
  };
  hand(vision, frameOf(false));
  assert.equal(show(20), 0);
  hand(vision, frameOf(true));
  assert.equal(show(40), 1);

  const numbers = 2 * vision.foreground_outline_points(0);
  assert.deepEqual(
    [...new Float64Array(vision.memory.buffer, vision.foreground_outline(0), numbers)],
    [359.5, 99.5, 359.5, 219.5, 199.5, 219.5, 199.5, 99.5],
  );
  assert.equal(vision.foreground_outline(1), 0);
  assert.deepEqual([vision.foreground_mask_width(), vision.foreground_mask_height()], [320, 240]);
  const mask = new Uint8Array(vision.memory.buffer, vision.foreground_mask(), 320 * 240);
  assert.equal(mask.filter((cell) => cell === 255).length, 80 * 60);

  const before = process.cpuUsage();
  show(300);
  context.diagnostic(`${(process.cpuUsage(before).user / 1000 / 300).toFixed(2)} ms a frame`);

  vision.reset_foreground();
  assert.equal(show(60), 0);
  assert.equal(vision.watch_foreground(WIDTH, HEIGHT + 1, WIDTH, 1, timeMs), -1);
});
