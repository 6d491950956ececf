// The tracker's npm package, from the files that `npm pack` puts in it.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { Album } from "../fixtures/album";
import { Film } from "../fixtures/film";
import { middleOf, Picture, type Point } from "../fixtures/pixels";
import { Room } from "../fixtures/room";
import { installTracker, openFolder } from "../fixtures/site";

const site = new Album();
const film = new Film({ frames: 1 });
const room = new Room({ browserFlags: film.browserFlags });

const MOST_LINES = 30;
/** The knot stands above the picture, so from aside it is seen a little off its middle. */
const KNOT_WITHIN_PX = 20;

let installed: string;
let picture: string;
beforeAll(async () => {
  installed = installTracker(site.folder);
  cpSync(join(installed, "example"), site.folder, { recursive: true });
  for (const name of ["three", "@types"])
    symlinkSync(resolve("node_modules", name), join(site.folder, "node_modules", name));
  // Without colour, so that all the colour on the screen is the knot's.
  picture = site.draw("picture.png", "-i", await site.mat(room.host, "garden"), "-vf", "format=gray");
  site.keep(
    "bare.html",
    Buffer.from(
      '<script type="module">window.api = await import("./node_modules/feltwork-tracker/dist/index.js")</script>',
    ),
  );
});

test("the example is short, is the one in the README, and fits the package's types", () => {
  const example = readFileSync(join(site.folder, "main.js"), "utf8");
  expect(example.trimEnd().split("\n").length).toBeLessThanOrEqual(MOST_LINES);
  expect(readFileSync(join(installed, "README.md"), "utf8")).toContain(example);
  const withGyroscope = `import { Gyroscope, type Tracker } from "feltwork-tracker";
    export const follow = (tracker: Tracker, video: HTMLVideoElement, timeMs: number) =>
      tracker.track(video, { timeMs, turn: new Gyroscope().turnUntil(timeMs) });`;
  site.keep("gyroscope.ts", Buffer.from(withGyroscope));
  const options =
    "--noEmit --strict --exactOptionalPropertyTypes --checkJs --skipLibCheck --module preserve --target es2022 --types three";
  execFileSync(resolve("node_modules/.bin/tsc"), [...options.split(" "), "main.js", "gyroscope.ts"], {
    cwd: site.folder,
    stdio: "inherit",
  });
});

test("the example stands its knot on the picture wherever that is, and takes it away with the picture", async () => {
  film.shootPicture(picture, { frames: 1, flags: "--tilt 0 --sway 14" });
  const page = await room.device({ viewport: { width: 560, height: 560 } });
  await openFolder(page, site.folder, "index.html");
  async function look() {
    const screenshot = await Picture.of(page);
    const knot = screenshot.find(
      { x: 0, y: 0, ...screenshot },
      ([red, , blue]) => blue > red + 40 || (blue > 150 && red > blue + 20),
    );
    return { knot, corners: film.cornersIn(screenshot) };
  }
  await expect.poll(async () => (await look()).knot.length).toBeGreaterThan(2_000);
  const { knot, corners } = await look();
  const apart = ([x, y]: Point, [otherX, otherY]: Point) => Math.hypot(x - otherX, y - otherY);
  expect(apart(middleOf(corners), [280, 280])).toBeGreaterThan(3 * KNOT_WITHIN_PX);
  expect(apart(middleOf(knot), middleOf(corners))).toBeLessThan(KNOT_WITHIN_PX);
  film.cover();
  await expect.poll(async () => (await look()).knot.length).toBe(0);
});

declare const api: typeof import("../../../packages/tracker/src");

async function barePage(): Promise<Page> {
  const page = await room.device();
  await openFolder(page, site.folder, "bare.html");
  await page.waitForFunction(() => "api" in window);
  return page;
}

test("the face detector's weights come with their licence, and load", async () => {
  expect(readFileSync(join(installed, "dist/NOTICE"), "utf8")).toContain("Apache License");
  const page = await barePage();
  const viewer = await page.evaluate(async (dist) => {
    const { head } = await api.Tracker.load(`${dist}/vision.wasm`);
    head.load(await (await fetch(`${dist}/face.tflite`)).arrayBuffer());
    return head.track(new ImageData(64, 48), { timeMs: 0 });
  }, "node_modules/feltwork-tracker/dist");
  expect(viewer).toEqual({ lean: [0, 0, 0] });
});

test.each([
  { type: "portraitPrimary", angle: 0, turn: [1, -2, -3] },
  { type: "landscapePrimary", angle: 90, turn: [-2, -1, -3] },
  { type: "portraitSecondary", angle: 180, turn: [-1, 2, -3] },
  { type: "landscapeSecondary", angle: 270, turn: [2, 1, -3] },
] as const)("the gyroscope's axes follow a screen that is $type", async ({ type, angle, turn }) => {
  const page = await barePage();
  const device = await page.context().newCDPSession(page);
  const screen = { width: 400, height: 400, deviceScaleFactor: 1, mobile: true };
  await device.send("Emulation.setDeviceMetricsOverride", { ...screen, screenOrientation: { type, angle } });
  await device.send("Emulation.setSensorOverrideEnabled", { type: "gyroscope", enabled: true });
  await device.send("Emulation.setSensorOverrideReadings", {
    type: "gyroscope",
    reading: { xyz: { x: 1, y: 2, z: 3 } },
  });
  const tenths = await page.evaluate(async () => {
    const gyroscope = new api.Gyroscope();
    for (;;) {
      const { timeStamp } = await new Promise<Event>((heard) =>
        addEventListener("devicemotion", heard, { once: true }),
      );
      gyroscope.turnUntil(timeStamp);
      const turned = gyroscope.turnUntil(timeStamp + 100);
      if (turned) return turned.map((radians) => Math.round(10 * radians));
    }
  });
  expect(tenths).toEqual(turn);
});

test.each([0, 90, 180, 270])(
  "a look away is bridged the right way in planes stored %i degrees round",
  async (rotation) => {
    film.shootPicture(picture, {
      size: { width: 640, height: 480 },
      flags: "--tilt 0 --sway 0",
      stamped: false,
    });
    const page = await barePage();
    const [seen, bridged] = await page.evaluate(async (degrees) => {
      const tracker = await api.Tracker.load("node_modules/feltwork-tracker/dist/vision.wasm");
      const target = tracker.addTarget(await createImageBitmap(await (await fetch("picture.png")).blob()), {
        width: 277,
      });
      const srcObject = await navigator.mediaDevices.getUserMedia({ video: true });
      const video = Object.assign(document.createElement("video"), { srcObject, muted: true });
      await video.play();
      await new Promise((shown) => video.requestVideoFrameCallback(shown));
      const turned = { rotation: degrees, timestamp: 0 };
      const dark = { ...turned, format: "I420", codedWidth: 640, codedHeight: 480 } as const;
      return [
        (await tracker.track(new VideoFrame(video, turned), { timeMs: 0 })).get(target),
        (
          await tracker.track(new VideoFrame(new Uint8Array(640 * 720), dark), {
            timeMs: 33,
            turn: [0, 0.1, 0],
          })
        ).get(target),
      ];
    }, rotation);
    expect([seen?.bridged, bridged?.bridged]).toEqual([false, true]);
    // The camera has swung a tenth of a radian to the right, so the picture's middle lies that far to the left.
    const [x = 0, y = 0, z = 0] = bridged?.view.slice(12) ?? [];
    expect(x / -z).toBeCloseTo(-0.1, 2);
    expect(y / -z).toBeCloseTo(0, 2);
    const [across = 0, down = 0] = [seen?.projection[0], seen?.projection[5]];
    expect(across / down).toBeCloseTo(rotation % 180 === 0 ? 3 / 4 : 4 / 3);
  },
);
