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

const TINY = { ...SMALL_PHONE, ...PAST_THE_WARNING };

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

test("a table's 3D view follows a moving face, draws nothing while it rests, and sends no picture", async () => {
  const { phone } = await phoneToLead(room, TINY);
  const traffic = trafficOf(phone);
  await chooseView(phone, "3D");
  await sceneAtRest(phone);
  const middle = await farName(phone);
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
  const shift = async () => (await farName(phone)) - middle;
  const often = { interval: 100, timeout: 15_000 };
  await expect.poll(shift, often).toBeGreaterThan(20);
  await expect.poll(async () => Math.abs(await shift()), often).toBeLessThan(6);
  await expect.poll(() => work.drawingsIn(12), often).toBe(0);
  expect(traffic.sent.filter((sent) => sent !== '{"type":"ping"}')).toEqual([]);
});

test("when the camera is refused, the view leans as the phone is tilted", async () => {
  const { phone } = await phoneToLead(room, TINY);
  await phone.addInitScript(() => {
    if (navigator.mediaDevices)
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await chooseView(phone, "3D");
  await button(phone, "Window").tap();
  await turnOn(phone, /^Follow my head/);
  await button(phone, "Continue").tap();
  await phone.getByText("The camera was not allowed").waitFor();
  const session = await phone.context().newCDPSession(phone);
  const tilt = (gamma: number) =>
    session.send("DeviceOrientation.setDeviceOrientationOverride", { alpha: 0, beta: 40, gamma });
  await tilt(0);
  await guidedBy(phone, "tilt");
  await sceneAtRest(phone);
  const middle = await farName(phone);
  // The right edge goes away, so the screen is seen from its left.
  await tilt(20);
  await expect.poll(() => farName(phone)).toBeLessThan(middle - 15);
});

async function gallery(options: object): Promise<{ table: ArenaTable; page: Page }> {
  const table = await arenaTable(room.host, { game: "window", seats: 1 });
  const page = await room.resume(table, { seats: [table.token] }, options);
  await button(page, "Ready").press("Enter");
  await page.locator('.aiming[data-armed="true"]').waitFor();
  return { table, page };
}

const fallen = async (table: ArenaTable, model: string) =>
  (await bodiesOf(room.host, table, model)).filter(({ down }) => down).map(({ id }) => id);

test("a tap cannot hit a bullseye behind a pillar until a drag has leant round it", async () => {
  const { table, page } = await gallery(TINY);
  const target = (await bodiesOf(room.host, table, "star")).find(({ x }) => x === 0);
  await sceneAtRest(page);
  const box = await page.locator(".board-table").boundingBox();
  if (!box || !target) throw new Error("The gallery is not set up");
  // The pane and its margins are 432 mm wide. The eye is 600 mm before it and 230 up, and the target 260 behind.
  const seenAt = (lean: number): Point => [
    box.x + box.width * (0.5 + (600 * lean * 260) / 860 / 432),
    box.y + box.height / 2 - (box.width * (Number(target.z) + 27 - 230) * 600) / 860 / 432,
  ];
  const traffic = trafficOf(page);
  await page.touchscreen.tap(...seenAt(0));
  await page.waitForTimeout(700);
  expect(await fallen(table, "star")).toEqual([]);

  const thumb = await thumbOn(page);
  await thumb.down([100, 300]);
  await thumb.move([174, 300]);
  await thumb.up();
  await page.waitForTimeout(500);
  await sceneAtRest(page);
  await page.touchscreen.tap(...seenAt(0.3));
  await expect.poll(() => fallen(table, "star")).toEqual([target.id]);
  await page.getByText("Maria: bullseye! +3").first().waitFor({ state: "attached" });
  expect(traffic.addresses.filter((address) => /tflite|wasm/.test(address))).toEqual([]);
});

test("the keyboard alone leans, aims and fires", async () => {
  const { table, page } = await gallery({ ...TINY, hasTouch: false, isMobile: false });
  const target = (await bodiesOf(room.host, table, "star")).find(({ x }) => x === 0);
  // Three arrows lean 180 mm, from where it is seen 54 mm aside. A press moves the sight 10 mm.
  const up = Math.round(((Number(target?.z) + 27 - 230) * 600) / 860 / 10);
  const keys = [..."aaaaa", ...(up > 0 ? "w" : "s").repeat(Math.abs(up))];
  await page.evaluate(async (all) => {
    // Each is let go at once, or it would move the sight further. A burst of them would be taken for an RFID tag.
    for (const key of all) {
      for (const type of ["keydown", "keyup"])
        dispatchEvent(new KeyboardEvent(type, { key, code: `Key${key.toUpperCase()}` }));
      await new Promise((rested) => setTimeout(rested, 80));
    }
  }, keys);
  for (let press = 0; press < 3; press++) await page.keyboard.press("ArrowLeft");
  await sceneAtRest(page);
  await page.keyboard.press("Space");
  await expect.poll(() => fallen(table, "star")).toEqual([target?.id]);
});
