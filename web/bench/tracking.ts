// Prints what 3D and AR cost: the time from a camera's frame to its pose, and the downloads. It asserts nothing.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { Film } from "../tests/fixtures/film";
import { WEB } from "../tests/fixtures/host";
import { Room } from "../tests/fixtures/room";
import { PAST_THE_WARNING } from "../tests/fixtures/views";

const film = new Film();
const room = new Room({ browserFlags: film.browserFlags });

const ASSETS = join(WEB, "assets");
const FRAMES = { warming: 10, timed: 100, perSecond: 30 };
const LEAST_LISTED_BYTES = 3000;

/** Runs in the page. The built worker is fed alone, since drawing in software would take its processor. */
async function timeWorker({ address, luma, count }: { address: string; luma: boolean; count: number }) {
  const worker = new Worker(address);
  const answer = () =>
    new Promise<MessageEvent>((heard) => worker.addEventListener("message", heard, { once: true }));
  await answer();
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { width: 4096, resizeMode: "none" } as object,
  });
  const video = Object.assign(document.createElement("video"), { srcObject: stream, muted: true });
  await video.play();
  const times = [];
  while (times.length < count) {
    await new Promise((shown) => video.requestVideoFrameCallback(shown));
    const timeMs = performance.now();
    const frame = luma ? new VideoFrame(video) : await createImageBitmap(video);
    worker.postMessage({ frame, timeMs, seeks: "mat" }, [frame]);
    const data = (await answer()).data.answer;
    if (!data.sighting) throw new Error("The mat was not found");
    times.push(performance.now() - timeMs);
    data.frame.close();
  }
  for (const track of stream.getTracks()) track.stop();
  worker.terminate();
  return times;
}

test.each([
  { width: 640, height: 480 },
  { width: 1280, height: 720 },
])("frame to pose at $width by $height", async (size) => {
  film.shoot({ size, rate: FRAMES.perSecond });
  const page = await room.device(PAST_THE_WARNING);
  await page.goto(room.host.url.replace("http:", "https:"));
  const address = `/assets/${readdirSync(ASSETS).find((name) => /^tracking\.worker.*\.js$/.test(name))}`;
  for (const luma of [true, false]) {
    const all = await page.evaluate(timeWorker, { address, luma, count: FRAMES.warming + FRAMES.timed });
    const times = all.slice(FRAMES.warming).sort((a, b) => a - b);
    const [median, high] = [0.5, 0.95].map((share) => times[Math.floor(share * times.length)]?.toFixed(1));
    console.info(
      `${luma ? "luma plane" : "by way of a canvas"}: median ${median} ms, 95th percentile ${high} ms`,
    );
  }
});

test("downloads, gzipped", () => {
  for (const name of readdirSync(ASSETS).filter((file) => file.endsWith(".gz"))) {
    const { size } = statSync(join(ASSETS, name));
    if (size >= LEAST_LISTED_BYTES) console.info(`${name}: ${size} bytes`);
  }
});
