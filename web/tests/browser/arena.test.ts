import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Controls } from "../../src/arena/driving/controls";
import { watchWork } from "../fixtures/ar";
import {
  type ArenaTable,
  arenaTable,
  bodiesOf,
  clearTable,
  middleOfButton,
  phoneAt,
  poseOf,
  SANDBOX,
  SMALL_PHONE,
  thumbOn,
} from "../fixtures/arena";
import { type Colour, middleOf, Picture } from "../fixtures/pixels";
import { button } from "../fixtures/player";
import { Room } from "../fixtures/room";
import { copyOf, inspector, node, openStudio, openTab } from "../fixtures/studio";
import { PAST_THE_WARNING, sceneAtRest } from "../fixtures/views";

const room = new Room();

const ON_ITS_SIDE = { ...SMALL_PHONE, viewport: { width: 600, height: 300 } };
const isFirstSeats = ([red, green, blue]: Colour) => red > 190 && green > 80 && green < 160 && blue < 60;

/** Gives a function that says how far the first seat's car has gone since. */
async function odometer(table: ArenaTable): Promise<() => Promise<number>> {
  const [car] = await bodiesOf(room.host, table, "car");
  const from = await poseOf(room.host, table, car?.id);
  return async () => {
    const { x, y } = await poseOf(room.host, table, car?.id);
    return Math.hypot(x - from.x, y - from.y);
  };
}

function controlsSent(phone: Page): Controls[] {
  const sent: Controls[] = [];
  phone.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => {
      const message = JSON.parse(String(payload));
      if (message.type === "drive") sent.push(message);
    }),
  );
  return sent;
}

/** The same for its name on the screen, in pixels. */
async function nameOdometer(phone: Page): Promise<() => Promise<number>> {
  const place = async () =>
    (await phone.locator(".arena-tag", { hasText: "Maria" }).boundingBox()) ?? { x: 0, y: 0 };
  const from = await place();
  return async () => {
    const { x, y } = await place();
    return Math.hypot(x - from.x, y - from.y);
  };
}

test("a thumb drives the car, the page shows it go, and once it has stopped nothing is drawn", async () => {
  const table = await arenaTable(room.host);
  const phone = await phoneAt(room, table);
  await sceneAtRest(phone);
  const [gone, seenToGo] = [await odometer(table), await nameOdometer(phone)];
  const thumb = await thumbOn(phone);
  const [x, y] = await middleOfButton(phone, "Drive");
  await thumb.down([x, y]);
  await thumb.move([x, y - 40]);
  await expect.poll(gone).toBeGreaterThan(80);
  await thumb.up();
  await expect.poll(seenToGo).toBeGreaterThan(15);

  const work = await watchWork(phone);
  async function drawingsInASecond() {
    const { drawings } = await work.counts();
    await phone.waitForTimeout(1_000);
    return (await work.counts()).drawings - drawings;
  }
  await expect.poll(drawingsInASecond).toBe(0);
});

test("keys drive the car, and are let go when the page loses the focus", async () => {
  const table = await arenaTable(room.host);
  const phone = await phoneAt(room, table, ON_ITS_SIDE);
  const sent = controlsSent(phone);
  await phone.reload();
  await button(phone, "Go").waitFor();
  const gone = await odometer(table);
  await phone.keyboard.down("w");
  await expect.poll(gone).toBeGreaterThan(80);
  await phone.evaluate(() => dispatchEvent(new Event("blur")));
  await expect.poll(() => sent.at(-1)?.throttle).toBe(0);
  expect(sent[0]).toEqual({ type: "drive", throttle: 1, steer: 0, lift: 0, fire: 0 });
});

test("a thumb raises the forks, and over HTTPS a tilt to the right steers right", async () => {
  const table = await arenaTable(room.host, { ...SANDBOX, game: "forked" });
  const phone = await room.device({ ...SMALL_PHONE, ...PAST_THE_WARNING });
  const sent = controlsSent(phone);
  const keys = JSON.stringify({ [table.code]: { seats: [table.token] } });
  await phone.addInitScript((held) => localStorage.setItem("feltwork.keys", held), keys);
  await phone.goto(`${room.host.url.replace("http:", "https:")}/t/${table.code}`);
  const [forklift] = await bodiesOf(room.host, table, "forklift");
  const thumb = await thumbOn(phone);
  await thumb.down(await middleOfButton(phone, "Raise the forks"));
  await expect.poll(async () => (await poseOf(room.host, table, forklift?.id, 1)).z).toBeGreaterThan(30);
  await thumb.up();

  await button(phone, "Steer by tilting").tap();
  await button(phone, "Steer by tilting").and(phone.locator('[aria-pressed="true"]')).waitFor();
  await phone.evaluate(() =>
    dispatchEvent(new DeviceOrientationEvent("deviceorientation", { beta: 30, gamma: 40 })),
  );
  await expect.poll(() => sent.at(-1)).toMatchObject({ steer: 1, lift: 0 });
});

test("two hundred crates take no more calls to draw than sixteen", async () => {
  const table = await arenaTable(room.host, { ...SANDBOX, game: "forked" });
  const phone = await phoneAt(room, table);
  const calls = await phone.evaluateHandle(() => {
    const frame = { calls: 0, copies: 0 };
    const gl = WebGL2RenderingContext.prototype;
    const [draw, request] = [gl.drawArraysInstanced, requestAnimationFrame];
    gl.drawArraysInstanced = function (mode, first, count, copies) {
      Object.assign(frame, { calls: frame.calls + 1, copies: Math.max(frame.copies, copies) });
      draw.call(this, mode, first, count, copies);
    };
    window.requestAnimationFrame = (run) =>
      request((timeMs) => {
        Object.assign(frame, { calls: 0, copies: 0 });
        run(timeMs);
      });
    return frame;
  });
  await phone.setViewportSize({ width: 300, height: 500 });
  await expect.poll(async () => (await calls.jsonValue()).copies).toBe(16);
  const few = await calls.jsonValue();
  for (let crate = 0; crate < 184; crate++) {
    const [x, y] = [60 * (crate % 16) - 450, 58 * Math.floor(crate / 16) - 320];
    await room.host.command(table, table.owner, { command: "place", model: "crate", x, y, angle: 0 });
  }
  await expect.poll(() => calls.jsonValue()).toEqual({ calls: few.calls, copies: 200 });
});

test("with no socket, a gamepad still drives the car and the page shows it go", async () => {
  const table = await arenaTable(room.host);
  const phone = await phoneAt(room, table);
  await phone.routeWebSocket(/socket$/, (socket) => socket.close());
  await phone.reload();
  await button(phone, "Drive").waitFor();
  await sceneAtRest(phone);
  const [gone, seenToGo] = [await odometer(table), await nameOdometer(phone)];
  await phone.evaluate(() => {
    Object.assign(navigator, { getGamepads: () => [{ axes: [0, -0.7], buttons: [] }] });
    dispatchEvent(new Event("gamepadconnected"));
  });
  await expect.poll(gone).toBeGreaterThan(80);
  await expect.poll(seenToGo).toBeGreaterThan(15);
});

test("a prop is dragged and is still there after a reload; taps and keys move, turn and remove it too", async () => {
  const table = await arenaTable(room.host, { ...SANDBOX, options: { mode: 0 } });
  await clearTable(room.host, table, "start", "gate");
  const phone = await phoneAt(room, table);
  const wall = async () => (await bodiesOf(room.host, table, "wall"))[0];
  await button(phone, "Add: Wall").tap();
  await button(phone, "Done").tap();
  await sceneAtRest(phone);

  const thumb = await thumbOn(phone);
  const [x, y] = await middleOfButton(phone, "Wall");
  const added = await wall();
  await thumb.down([x, y]);
  await thumb.move([x, y - 20]);
  await thumb.move([x, y - 40]);
  expect(await wall()).toEqual(added);
  await thumb.up();
  await expect.poll(wall).not.toEqual(added);
  await phone.reload();
  await expect
    .poll(async () => Math.abs((await middleOfButton(phone, "Wall"))[1] - (y - 40)))
    .toBeLessThan(4);

  await phone.touchscreen.tap(x, y - 40);
  await phone.touchscreen.tap(x, y + 20);
  await expect
    .poll(async () => Math.abs((await middleOfButton(phone, "Wall"))[1] - (y + 20)))
    .toBeLessThan(8);

  const [tapped, carGone] = [await wall(), await odometer(table)];
  await button(phone, "Wall").focus();
  for (const key of ["ArrowUp", "ArrowUp", "PageUp"]) await phone.keyboard.press(key);
  await expect.poll(async () => (await wall())?.angle).toBe(15);
  const { x: across = 0, y: along = 0 } = (await wall()) ?? {};
  expect(Math.hypot(Number(across) - Number(tapped?.x ?? 0), Number(along) - Number(tapped?.y ?? 0))).toBe(
    20,
  );
  expect(await carGone()).toBeLessThan(2);
  await phone.keyboard.press("Delete");
  await expect.poll(wall).toBeUndefined();
});

test("a real box is given its size in centimetres and its marker, and a race locks the tray away", async () => {
  const table = await arenaTable(room.host, { ...SANDBOX, options: { mode: 0 } });
  await clearTable(room.host, table, "start", "gate");
  const phone = await phoneAt(room, table);
  await button(phone, /^Add: .*box$/i).tap();
  for (const [name, value] of Object.entries({
    Width: "7.5",
    Length: "12",
    Height: "4",
    "Number of its marker": "407",
  }))
    await phone.getByRole("spinbutton", { name }).fill(value);
  await button(phone.getByRole("dialog"), "Done").tap();
  await expect
    .poll(() => bodiesOf(room.host, table, "box"))
    .toMatchObject([{ width: 75, depth: 120, height: 40, marker: 407 }]);

  await button(phone, /ready/i).tap();
  await phone.locator(".arena-count").waitFor();
  expect(await phone.getByRole("region", { name: "Build" }).count()).toBe(0);
  await phone.locator(".arena-time .countdown").waitFor();
});

test("stereo shows the scene twice, and what is near lies further right for the left eye", async () => {
  const table = await arenaTable(room.host);
  await clearTable(room.host, table, "start", "gate");
  const phone = await phoneAt(room, table, ON_ITS_SIDE);
  await button(phone, "Follow my vehicle").tap();
  await button(phone, "Two pictures, for a viewer").tap();
  await button(phone, "Back to one picture").waitFor();
  await sceneAtRest(phone);
  const picture = await Picture.of(phone);
  const { width, height } = ON_ITS_SIDE.viewport;
  const carFor = (eye: number) =>
    middleOf(
      picture.find({ x: (eye * width) / 2, y: 0.62 * height, width: width / 2, height }, isFirstSeats),
    );
  const [[leftX, leftY], [rightX, rightY]] = [carFor(0), carFor(1)];
  expect(leftX - (rightX - width / 2)).toBeGreaterThan(1.5);
  expect(leftX - (rightX - width / 2)).toBeLessThan(12);
  expect(Math.abs(leftY - rightY)).toBeLessThan(1.5);
});

test("the studio draws a wait as a node, has a form for a model, and practises on the still scene", async () => {
  const studio = await openStudio(room);
  await copyOf(studio, "Racing", "Mine");
  await node(studio, "countdown").dispatchEvent("click");
  expect(await inspector(studio).getByRole("textbox", { name: "timeout" }).textContent()).toBe("3000");
  await inspector(studio).getByRole("textbox", { name: "until" }).waitFor();

  await openTab(studio, "Table");
  await button(inspector(studio), "car model").click();
  await inspector(studio).getByRole("heading", { name: "model" }).waitFor();

  await button(studio, "Ready").click();
  await studio.getByText("Race 1 of 3").waitFor();
  await studio.locator(".arena-tag", { hasText: "Seat 2" }).waitFor();
});
