// node time_wasm.mjs MODULE WEIGHTS FRAMES.rgba WIDTH HEIGHT
// Prints the milliseconds of each frame in turn: the median of several runs through the video.
import { readFileSync } from "node:fs";
import { hand, start } from "../../tests/vision/wasm_support.mjs";

const WARM_UP_ROUNDS = 4; // until the optimising compiler has finished
const ROUNDS = 7;

const [modulePath, weightsPath, framesPath, width, height] = process.argv.slice(2);
const vision = start(modulePath);
const [weights, video] = [readFileSync(weightsPath), readFileSync(framesPath)];
const bytes = 4 * width * height;
hand(vision, weights);
vision.load_face_weights(weights.length);

const times = Array.from({ length: video.length / bytes }, () => []);
for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
  for (const [index, own] of times.entries()) {
    hand(vision, video.subarray(index * bytes, (index + 1) * bytes));
    const before = process.cpuUsage();
    vision.track_head(width, height, 4 * width, index * (1000 / 30));
    const { user, system } = process.cpuUsage(before);
    if (round >= 0) own.push((user + system) / 1000);
  }
}
console.log(times.map((own) => own.sort((a, b) => a - b)[ROUNDS >> 1]).join(" "));
