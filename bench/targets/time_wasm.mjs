// node time_wasm.mjs MODULE stills|video PICTURE.pgm FRAME.pgm...
// Prints the milliseconds that preparing the picture took in a fresh module, and then those of each frame.
import { readFileSync } from "node:fs";
import { hand, start } from "../../tests/vision/wasm_support.mjs";

const WARM_UP_MS = 250; // until the optimising compiler has finished
const WIDTH_MM = 277;
const FRAME_MS = 1000 / 30;

const [modulePath, kind, ...paths] = process.argv.slice(2);
const vision = start(modulePath);

function load(path) {
  const bytes = readFileSync(path);
  const [width, height] = bytes.toString("latin1", 3, 20).split(/\s/).map(Number);
  return { shape: [width, height, width, 1], pixels: bytes.subarray(-width * height) };
}

function timed(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function track({ shape, pixels }, index) {
  hand(vision, pixels);
  if (kind === "stills" || index === 0) {
    vision.reset_targets();
  }
  return timed(() => vision.track_targets(...shape, index * FRAME_MS));
}

const [picture, ...frames] = paths.map(load);
hand(vision, picture.pixels);
const preparing = timed(() => vision.add_target(...picture.shape, WIDTH_MM));
for (let spent = 0; spent < WARM_UP_MS; ) {
  spent += timed(() => frames.forEach(track));
}
console.log([preparing, ...frames.map(track)].join("\n"));
