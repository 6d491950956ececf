import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { watchWork } from "../fixtures/ar";
import { type ArenaTable, arenaTable, bodiesOf, SMALL_PHONE, thumbOn } from "../fixtures/arena";
import { faceFilm } from "../fixtures/face-film";
import type { Point } from "../fixtures/pixels";
import { button } from "../fixtures/player";
import { Room } from "../fixtures/room";
import { chooseView, PAST_THE_WARNING, phoneToLead, placesOfNames, sceneAtRest } from "../fixtures/views";

const room = new Room({ browserFlags: faceFilm() });

const TINY = { ...SMALL_PHONE, ...PAST_THE_WARNING, deviceScaleFactor: 0.5 };

const guidedBy = (page: Page, guide: string) => page.locator(`.lean[data-guide="${guide}"]`).waitFor();
const turnOn = (page: Page, name: RegExp) => page.getByRole("switch", { name }).click();

/** The name at the far side of the table, which is behind the glass. */
async function farName(page: Page): Promise<number> {
  const [[x = Number.NaN] = []] = (await placesOfNames(page)).sort(([, a = 0], [, b = 0]) => a - b);
  return x;
}

/** Every request of the page and its workers, and every message of its sockets. */
function trafficOf(page: Page) {
  const traffic = { addresses: [] as string[], sent: [] as (string | Buffer)[] };
  page.context().on("request", (request) => {
    traffic.addresses.push(request.url());
    traffic.sent.push(request.url(), request.postData() ?? "");
  });
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => traffic.sent.push(payload)));
  return traffic;
}

// Pages that draw in software are slow to open, so each test tries several ways to lean on one.
test("a table's 3D view leans by a drag, by a face of which no picture is sent, and by tilt if that is refused", async () => {
  const { phone } = await phoneToLead(room, TINY);
  const traffic = trafficOf(phone);
  await chooseView(phone, "3D");
  await sceneAtRest(phone);
  const middle = await farName(phone);
  const shift = async () => (await farName(phone)) - middle;
  await button(phone, "Window").tap();
  await turnOn(phone, /^Look through/);
  await phone.keyboard.press("Escape");
  const thumb = await thumbOn(phone);
  await thumb.down([60, 250]);
  await thumb.move([160, 250]);
  await expect.poll(shift).toBeGreaterThan(15);
  expect(await shift(), "the drag must not also turn the table").toBeLessThan(20);
  await thumb.up();
  await expect.poll(shift).toBe(0);

  await button(phone, "Window").tap();
  await phone.getByText("never leaves this device").waitFor();
  expect(traffic.addresses.filter((address) => /tflite|wasm/.test(address))).toEqual([]);
  await turnOn(phone, /^Follow my head/);
  await button(phone, "Continue").tap();
  await phone.waitForURL(/^https:/);
  await guidedBy(phone, "head");
  expect(traffic.addresses.some((address) => address.endsWith(".tflite"))).toBe(true);

  traffic.sent.length = 0;
  const work = await watchWork(phone);
  const often = { interval: 100, timeout: 15_000 };
  await expect.poll(shift, often).toBeGreaterThan(20);
  await expect.poll(async () => Math.abs(await shift()), often).toBeLessThan(6);
  await expect.poll(() => work.drawingsIn(12), often).toBe(0);
  expect(traffic.sent.filter((sent) => sent !== '{"type":"ping"}')).toEqual([]);

  await phone.addInitScript(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await phone.reload();
  await phone.getByText("The camera was not allowed").waitFor();
  const session = await phone.context().newCDPSession(phone);
  const tilt = (gamma: number) =>
    session.send("DeviceOrientation.setDeviceOrientationOverride", { alpha: 0, beta: 40, gamma });
  await tilt(0);
  await guidedBy(phone, "tilt");
  // The right edge goes away, so the screen is seen from its left.
  await tilt(20);
  await expect.poll(shift).toBeLessThan(-15);
});

const fallen = async (table: ArenaTable) =>
  (await bodiesOf(room.host, table, "star")).filter(({ down }) => down).map(({ id }) => id);

/** Each is let go at once, or it would move the sight further. A burst of them would be taken for an RFID tag. */
function nudgeSight(page: Page, keys: string) {
  return page.evaluate(async (all) => {
    for (const key of all) {
      for (const type of ["keydown", "keyup"])
        dispatchEvent(new KeyboardEvent(type, { key, code: `Key${key.toUpperCase()}` }));
      await new Promise((rested) => setTimeout(rested, 80));
    }
  }, keys);
}

test("a bullseye behind a pillar is hit only after a lean, by the keyboard alone or by touch", async () => {
  const table = await arenaTable(room.host, { game: "window", seats: 1 });
  const page = await room.resume(table, { seats: [table.token] }, TINY);
  const traffic = trafficOf(page);
  await button(page, "Ready").press("Enter");
  const stars = await bodiesOf(room.host, table, "star");
  const [keyed, tapped] = [0, 164].map((place) => stars.find(({ x }) => x === place));
  // The eye is 600 mm before the pane and 230 up, and a target 260 behind. This is where it is seen in the pane.
  const seenAt = (star: typeof keyed, lean: number): Point => [
    ((Number(star?.x) + lean * 260) * 600) / 860,
    ((Number(star?.z) + 27 - 230) * 600) / 860,
  ];

  // An arrow leans by 0.1, and a press moves the sight 10 mm. There is time for both in the countdown.
  const [aside = 0, up = 0] = seenAt(keyed, -0.3).map((mm) => Math.round(mm / 10));
  await page.locator(".aiming").waitFor();
  await nudgeSight(page, "a".repeat(-aside) + (up > 0 ? "w" : "s").repeat(Math.abs(up)));
  for (let press = 0; press < 3; press++) await page.keyboard.press("ArrowLeft");
  await page.locator('.aiming[data-armed="true"]').waitFor();
  await sceneAtRest(page);
  await page.keyboard.press("Space");
  await expect.poll(() => fallen(table)).toContain(keyed?.id);
  await page.getByText("Maria: bullseye! +3").first().waitFor({ state: "attached" });
  for (let press = 0; press < 3; press++) await page.keyboard.press("ArrowRight");

  async function tap([x, y]: Point) {
    const { left, top, width, height } = await page
      .locator(".board-table")
      .evaluate((table): DOMRect => table.getBoundingClientRect().toJSON());
    // With reduced motion, a lean is there by the next frame. The pane and its margins are 432 mm wide.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await page.touchscreen.tap(left + width * (0.5 + x / 432), top + height / 2 - (width * y) / 432);
  }
  await tap(seenAt(tapped, 0));
  await page.waitForTimeout(500);
  expect(await fallen(table)).not.toContain(tapped?.id);
  const thumb = await thumbOn(page);
  await thumb.down([100, 300]);
  await thumb.move([174, 300]);
  await thumb.up();
  await page.waitForTimeout(300);
  await tap(seenAt(tapped, 0.3));
  await expect.poll(() => fallen(table)).toContain(tapped?.id);
  expect(traffic.addresses.filter((address) => /tflite|wasm/.test(address))).toEqual([]);
  await page.getByText("Drag to look round things.").waitFor({ state: "hidden" });
});
