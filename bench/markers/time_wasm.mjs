// node time_wasm.mjs MODULE FAMILY:PICTURE.pgm...
// Prints a line for each picture: milliseconds, the number of markers, and nine numbers a marker.
import { readFileSync } from "node:fs";

const WARM_UP_ROUNDS = 3; // until the optimising compiler has finished
const NUMBERS_PER_MARKER = 9;

const [modulePath, ...names] = process.argv.slice(2);
const vision = (await WebAssembly.instantiate(readFileSync(modulePath))).instance.exports;
vision._initialize();

function load(name) {
  const [family, path] = name.split(":");
  const bytes = readFileSync(path);
  const [width, height] = bytes.toString("latin1", 3, 20).split(/\s/).map(Number);
  return { family: Number(family), width, height, pixels: bytes.subarray(-width * height) };
}

function detect({ family, width, height, pixels }) {
  const address = vision.frame_buffer(pixels.length);
  vision.detect_markers(1, 1, 1, 1, family); // prepares the family, which no contender is timed for
  new Uint8Array(vision.memory.buffer, address, pixels.length).set(pixels);
  const start = process.cpuUsage();
  const count = vision.detect_markers(width, height, width, 1, family);
  const { user, system } = process.cpuUsage(start);
  const numbers = new Float64Array(vision.memory.buffer, vision.marker_results(), NUMBERS_PER_MARKER * count);
  return [(user + system) / 1000, count, ...numbers].join(" ");
}

const pictures = names.map(load);
for (let round = 0; round < WARM_UP_ROUNDS; round++) {
  pictures.forEach(detect);
}
console.log(pictures.map(detect).join("\n"));
