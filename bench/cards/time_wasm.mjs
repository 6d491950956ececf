// node time_wasm.mjs MODULE WEIGHTS FRAME.rgba WIDTH HEIGHT
// Prints the median milliseconds of read_cards, and the number of cards that it saw.
import { readFileSync } from "node:fs";
import { hand, start } from "../../tests/vision/wasm_support.mjs";

const WARM_UP_ROUNDS = 10; // until the optimising compiler has finished
const ROUNDS = 15;

const [modulePath, weightsPath, framePath, width, height] = process.argv.slice(2);
const vision = start(modulePath);
const weights = readFileSync(weightsPath);
hand(vision, weights);
vision.load_card_weights(weights.length);
hand(vision, readFileSync(framePath));

let cards = 0;
const times = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => {
  const before = process.cpuUsage();
  cards = vision.read_cards(width, height, 4 * width);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
});
console.log(times.slice(WARM_UP_ROUNDS).sort((a, b) => a - b)[ROUNDS >> 1], cards);
