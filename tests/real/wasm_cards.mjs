// node wasm_cards.mjs MODULE FRAME.rgba WIDTH HEIGHT
// Prints the numbers that the module gives for each card, after checking that it refuses what it cannot read.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { hand, start } from "../vision/wasm_support.mjs";

const NUMBERS_PER_CARD = 69;

const [modulePath, framePath, width, height] = process.argv.slice(2);
const vision = start(modulePath);
const weights = readFileSync(new URL("../../src/vision/cards/cards.weights", import.meta.url));
hand(vision, weights);
assert.equal(vision.read_cards(16, 16, 64), -1, "before it has weights");
assert.equal(vision.load_card_weights(weights.length + 1), -1);
assert.equal(vision.load_card_weights(weights.length - 1), -1);
assert.equal(vision.load_card_weights(weights.length), 0);

hand(vision, readFileSync(framePath));
assert.equal(vision.read_cards(width, 2 * height, 4 * width), -1, "a frame larger than the buffer");
const cards = Array.from({ length: vision.read_cards(width, height, 4 * width) }, (_, card) => [
  ...new Float32Array(
    vision.memory.buffer,
    vision.card_results() + 4 * NUMBERS_PER_CARD * card,
    NUMBERS_PER_CARD,
  ),
]);
console.log(JSON.stringify(cards));
