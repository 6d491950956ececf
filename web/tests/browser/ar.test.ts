import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { hideBars, spectator, watchCameras, worstMiss } from "../fixtures/ar";
import { Film } from "../fixtures/film";
import { isFelt, Picture, squareAbout } from "../fixtures/pixels";
import { button, playableCards } from "../fixtures/player";
import { Room } from "../fixtures/room";
import { asked, NAMES, playUntil, seatedTable } from "../fixtures/script";
import {
  cardsHeld,
  chooseView,
  fallsBackToFlat,
  moveToAr,
  PAST_THE_WARNING,
  phoneToLead,
  placesOfNames,
  tracking,
  trickOf,
} from "../fixtures/views";

const film = new Film();
const room = new Room({ browserFlags: film.browserFlags });

const TOLERANCE_PX = 1.5;
const SCREENSHOTS = 2;

/** Whether felt fills a good part of the middle of the screen, where the film has the mat. */
async function feltInTheMiddle(phone: Page): Promise<boolean> {
  const screenshot = await Picture.of(phone);
  const middle = squareAbout([screenshot.width / 2, screenshot.height / 2], screenshot.width / 4);
  return screenshot.find(middle, isFelt).length > (middle.width * middle.height) / 5;
}

const withoutVideoFrames = () => void Reflect.deleteProperty(window, "VideoFrame");

/** As on an upright phone, whose sensor lies on its side. */
const withTurnedPlanes = () => {
  window.VideoFrame = new Proxy(VideoFrame, {
    construct: (Frame, [source]) => new Frame(source, { rotation: 90 } as VideoFrameInit),
  });
};

test.each([
  { source: "the luma plane" },
  { source: "planes that are stored turned", prepare: withTurnedPlanes },
  {
    source: "a mirror, without video frames",
    prepare: withoutVideoFrames,
    mirrored: true,
  },
])(
  "from $source, the table lies on the mat's true corners in the very frame shown",
  async ({ prepare, mirrored }) => {
    film.shoot({ stamped: true, mirrored });
    const phone = await spectator(room, await seatedTable(room.host), prepare);
    await chooseView(phone, "AR");
    await tracking(phone, "found");
    await hideBars(phone);
    for (let taken = 0; taken < SCREENSHOTS; taken++) {
      const screenshot = await Picture.of(phone);
      const miss = worstMiss(film, prepare === withTurnedPlanes ? screenshot.turnedBack() : screenshot);
      expect(miss).toBeLessThan(TOLERANCE_PX);
    }
  },
);

test("play goes on before the mat is found and after it is lost, with the table turned to the seat", async () => {
  film.shoot({ degrees: 90 });
  film.cover();
  const { table, seat, phone } = await phoneToLead(room, PAST_THE_WARNING);
  await moveToAr(phone);
  await phone.getByText("Point the camera at the mat").waitFor();
  await playableCards(phone).first().tap();
  await expect.poll(() => trickOf(room, table)).toHaveLength(1);
  await playUntil(room.host, table, (view) => view.seat === seat && asked("play")(view));
  await playableCards(phone).first().waitFor();

  film.uncover();
  await tracking(phone, "found");
  const heightsOfNames = async () => (await placesOfNames(phone)).map(([, top = 0]) => Math.round(top));
  const heights = await heightsOfNames();
  expect(heights.indexOf(Math.max(...heights))).toBe(seat);
  expect(heights.indexOf(Math.min(...heights))).toBe((seat + 2) % NAMES.length);

  film.cover();
  await phone.getByText("The mat is out of sight").waitFor();
  const held = await heightsOfNames();
  expect(await feltInTheMiddle(phone)).toBe(true);
  await playableCards(phone).last().tap();
  await expect.poll(async () => (await cardsHeld(room, table))[seat]).toBe(6);
  expect(await heightsOfNames()).toEqual(held);

  await phone.setViewportSize({ width: 844, height: 390 });
  film.uncover();
  await tracking(phone, "found");
  // The table follows the mat to the middle of the wider screen.
  const farName = async () => (await placesOfNames(phone))[(seat + 2) % NAMES.length]?.[0];
  await expect.poll(farName).toBeGreaterThan(300);
});

const setHidden = (phone: Page, hidden: boolean) =>
  phone.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("the rear camera opens, a chosen one is remembered, and none runs while hidden or after leaving", async () => {
  film.cover();
  const phone = await spectator(room, await seatedTable(room.host));
  const { running } = await watchCameras(phone);
  await chooseView(phone, "AR");
  await expect.poll(running).toEqual([expect.stringContaining('"facingMode":"environment"')]);
  await button(phone, "Choose a camera").tap();
  await button(phone, "Wide camera").tap();
  const onlyWide = [expect.stringContaining('"exact":"wide"')];
  await expect.poll(running).toEqual(onlyWide);

  await setHidden(phone, true);
  await expect.poll(running).toEqual([]);
  await setHidden(phone, false);
  await expect.poll(running).toEqual(onlyWide);
  await chooseView(phone, "Flat");
  await expect.poll(running).toEqual([]);

  await phone.reload();
  const afterReload = await watchCameras(phone);
  await chooseView(phone, "AR");
  await expect.poll(afterReload.running).toEqual(onlyWide);
});

test("a refused, missing or busy camera, and a browser without SIMD, each get their own reason", async () => {
  const phone = await spectator(room, await seatedTable(room.host));
  const reasons = {
    NotAllowedError: /not allowed/,
    NotFoundError: /has none/,
    NotReadableError: /Another app/,
  };
  for (const [error, reason] of Object.entries(reasons)) {
    await phone.evaluate((name) => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", name));
    }, error);
    await chooseView(phone, "AR");
    await fallsBackToFlat(phone, reason);
  }
  // To a browser without SIMD, the module is one that does not compile.
  await phone
    .context()
    .route("**/*.wasm", (route) => route.fulfill({ contentType: "application/wasm", body: "?" }));
  await chooseView(phone, "AR");
  await fallsBackToFlat(phone, /iOS 16\.4/);
});
