// Runs our picture tracker and MindAR on the same rendered videos, frame by frame, and prints both. It asserts nothing.
// PICTURE names a picture to use in place of a bundled mat.
import { readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { test } from "vitest";
import { Album } from "../tests/fixtures/album";
import { renderPicture, type Truth } from "../tests/fixtures/film";
import { middleOf, type Point } from "../tests/fixtures/pixels";
import { Room } from "../tests/fixtures/room";
import { installTracker, openFolder } from "../tests/fixtures/site";

const site = new Album();
const room = new Room();

const PEER = resolve("../bench/mindar");
const SIZE = { width: 640, height: 480 };
const VIDEOS = {
  rest: { frames: 50, flags: "--sway 0 --noise 3" },
  hands: { frames: 120, flags: "--sway 3 --noise 3 --hands" },
  away: { frames: 120, flags: "--sway 2 --noise 3 --look-away" },
};
/** A twentieth of the frame's width. It is loose because MindAR assumes a lens, and ours learns it. */
const TRACKED_WITHIN_PX = 32;
const SETTLING_FRAMES = 20;
const HALF = 0.5;
const GONE = 0.1;
const PATIENCE_MS = 900_000;

interface Look {
  tookMs: number;
  corners?: Point[];
}

type Judged = Look & { shown: number; errorPx: number };

const apart = ([x, y]: Point, [otherX, otherY]: Point) => Math.hypot(x - otherX, y - otherY);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const median = (values: number[]) => [...values].sort((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
const isTracked = ({ errorPx }: Judged) => errorPx < TRACKED_WITHIN_PX;

function judged(looks: Look[], { frames }: Truth): Judged[] {
  return frames.map(({ corners: truth, shown }, frame) => {
    const { corners, tookMs = 0 } = looks[frame] ?? {};
    const errorPx = corners
      ? mean(corners.map((corner, index) => apart(corner, truth[index] ?? corner)))
      : Infinity;
    return { corners, tookMs, shown, errorPx };
  });
}

/** The root mean square of the corners' distances from their own mean places. */
function shakeOf(looks: Judged[]): number {
  const settled = looks.slice(SETTLING_FRAMES).filter(isTracked);
  const squares = [0, 1, 2, 3].flatMap((index) => {
    const places = settled.flatMap(({ corners = [] }) => corners.slice(index, index + 1));
    return places.map((place) => apart(place, middleOf(places)) ** 2);
  });
  return Math.sqrt(mean(squares));
}

/** From the first frame in which half of the picture is back. */
function framesToFindAgain(looks: Judged[]): string {
  const gone = looks.slice(looks.findLastIndex(({ shown }) => shown < GONE));
  const back = gone.slice(gone.findIndex(({ shown }) => shown >= HALF));
  return back.some(isTracked) ? String(back.findIndex(isTracked)) : `over ${back.length}`;
}

function figuresOf({ rest = [], hands = [], away = [] }: Record<string, Judged[]>, preparingMs: number[]) {
  const showing = [...hands, ...away].filter(({ shown }) => shown >= HALF);
  const tracked = showing.filter(isTracked);
  return {
    "tracked, where half shows": `${((100 * tracked.length) / showing.length).toFixed(1)}% of ${showing.length}`,
    "corner error, median px": median(tracked.map(({ errorPx }) => errorPx)).toFixed(2),
    "shake at rest, px": shakeOf(rest).toFixed(3),
    "frames to find it again": framesToFindAgain(away),
    "ms a frame, median": median([...hands, ...away].map(({ tookMs }) => tookMs)).toFixed(1),
    "ms to prepare, first and again": preparingMs.map(Math.round).join(" and "),
  };
}

test("beside MindAR", { timeout: PATIENCE_MS }, async () => {
  const source = process.env.PICTURE ?? (await site.mat(room.host, "harbour"));
  const picture = site.draw("picture.png", "-i", source, "-vf", "scale='min(1024,iw)':-1");
  const truths = Object.entries(VIDEOS).map(
    ([name, shot]) =>
      [name, renderPicture(picture, join(site.folder, `${name}.y4m`), { size: SIZE, ...shot })] as const,
  );
  const wasm = readFileSync(join(installTracker(site.folder), "dist/vision.wasm"));
  symlinkSync(join(PEER, "node_modules/mind-ar"), join(site.folder, "node_modules/mind-ar"));
  site.keep("contenders.mjs", readFileSync(join(PEER, "contenders.mjs")));
  site.keep("index.html", Buffer.from('<script type="module" src="contenders.mjs"></script>'));

  const table: Record<string, Record<string, string>> = {};
  for (const contender of ["Feltwork", "MindAR"]) {
    const page = await room.device();
    await openFolder(page, site.folder, "index.html");
    const call = <Answer>(what: string) => page.evaluate<Answer>(`contenders.${contender}.${what}`);
    const preparingMs = [await call<number>("prepare()"), await call<number>("prepare()")];
    const looks: Record<string, Judged[]> = {};
    for (const [name, truth] of truths) looks[name] = judged(await call(`follow("${name}.y4m")`), truth);
    for (const [row, figure] of Object.entries(figuresOf(looks, preparingMs)))
      table[row] = { ...table[row], [contender]: figure };
    await page.close();
  }
  console.table(table);
  console.info(
    `vision.wasm: ${wasm.length} bytes, ${gzipSync(wasm).length} gzipped, ${brotliCompressSync(wasm).length} with Brotli`,
  );
});
