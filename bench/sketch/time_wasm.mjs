// node time_wasm.mjs MODULE WIDTH HEIGHT FRAME.rgba...
// Prints the median milliseconds of read_sketch.
import { readFileSync } from "node:fs";
import { hand, start } from "../../tests/vision/wasm_support.mjs";

const ROUNDS = 20;

const [modulePath, width, height, ...frames] = process.argv.slice(2);
const vision = start(modulePath);

function timeOf(frame) {
  hand(vision, readFileSync(frame));
  const before = process.cpuUsage();
  for (let round = 0; round < ROUNDS; round++) vision.read_sketch(width, height, 4 * width);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / ROUNDS;
}

frames.forEach(timeOf); // until the optimising compiler has finished
console.log(
  frames
    .map(timeOf)
    .sort((a, b) => a - b)
    [frames.length >> 1].toFixed(2),
  "ms",
);
