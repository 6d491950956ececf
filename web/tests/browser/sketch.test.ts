import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { hueOf } from "../../src/page/hues";
import { arenaTable, bodiesOf, phoneAt, SANDBOX, SMALL_PHONE } from "../fixtures/arena";
import { DrawingFilm, LINE_ON_MAT } from "../fixtures/drawing-film";
import { codeOf, dragOver, drawLine, onPaper, playNow, sheetAt, whereIs } from "../fixtures/page";
import { button } from "../fixtures/player";
import { Room } from "../fixtures/room";
import { PAST_THE_WARNING } from "../fixtures/views";

const film = new DrawingFilm();
const room = new Room({ browserFlags: film.browserFlags });

const inksAt = async (code: string) =>
  (await sheetAt(room.host, code)).shapes.map(({ kind, colour }) => `${kind} ${hueOf(colour)}`);

const FILMED = ["fixed black", "fixed black", "movable blue", "movable green", "movable red"];

/** Gives a function that holds the phone upright, turned by so many degrees clockwise. */
async function orientationSensor(phone: Page) {
  const session = await phone.context().newCDPSession(phone);
  const type = "relative-orientation";
  await session.send("Emulation.setSensorOverrideEnabled", { enabled: true, type });
  return (degrees: number) => {
    const [sin = 0, cos = 0] = [Math.sin, Math.cos].map((of) => Math.SQRT1_2 * of((degrees * Math.PI) / 360));
    const quaternion = { x: cos, y: sin, z: -sin, w: cos };
    return session.send("Emulation.setSensorOverrideReadings", { type, reading: { quaternion } });
  };
}

test("a filmed drawing comes alive, and tilting the phone rolls its ball into the goal", async () => {
  const phone = await room.device({ ...PAST_THE_WARNING, viewport: SMALL_PHONE.viewport });
  const turn = await orientationSensor(phone);
  await phone.goto(room.host.url);
  const code = await playNow(phone);
  await button(phone, "Camera").tap();
  await button(phone, "Continue").tap();
  await phone.getByText("Shapes that will move: 3. Fixed: 2.").waitFor();
  await turn(0);
  await button(phone, "Bring it alive").tap();
  await button(phone, "Make it a race").tap();
  const inks = await inksAt(code);
  expect(inks.toSorted()).toEqual(FILMED);

  await phone.touchscreen.tap(...(await onPaper(phone, [0.28, 0.24])));
  await phone.getByText("Now tap where the goal goes.").waitFor();
  await phone.touchscreen.tap(...(await onPaper(phone, [0.95, 0.55])));
  await button(phone, "Race the clock").tap();
  await phone.locator(".page-clock").waitFor();
  const ball = inks.indexOf("movable red");
  expect((await sheetAt(room.host, code)).ball).toBe(ball);
  await expect.poll(async () => (await whereIs(room.host, code, ball))[1]).toBeGreaterThan(0.3);
  expect((await whereIs(room.host, code, ball))[0]).toBeLessThan(0.5);

  await turn(70);
  await phone.locator(".notice", { hasText: /^Goal, in / }).waitFor();
  expect((await sheetAt(room.host, code)).best).toBeGreaterThan(0);
  await button(phone, "Try again").waitFor();
});

test("what is drawn on the screen is dragged and pinned, rests undrawn, and opens from its link", async () => {
  const phone = await room.visit("/", SMALL_PHONE);
  const code = await playNow(phone);
  await button(phone, "Draw").tap();
  await drawLine(phone, "Black", [0.1, 0.6], [0.9, 0.6]);
  await drawLine(phone, "Green", [0.1, 0.9], [0.9, 0.9]);
  await button(phone, "Undo").tap();
  await drawLine(phone, "Red", [0.4, 0.1], [0.6, 0.1]);
  await drawLine(phone, "Eraser", [0.4, 0.1], [0.6, 0.1]);
  await drawLine(phone, "Blue", [0.2, 0.4], [0.4, 0.4], [0.4, 0.5], [0.2, 0.5], [0.2, 0.4]);
  await button(phone, "Bring it alive").tap();
  await expect.poll(async () => (await inksAt(code)).toSorted()).toEqual(["fixed black", "movable blue"]);
  const box = (await inksAt(code)).indexOf("movable blue");
  const atRest = phone.locator('.page-leaf canvas[aria-busy="false"]');
  await expect.poll(async () => (await whereIs(room.host, code, box))[1]).toBeGreaterThan(0.53);
  await atRest.waitFor();

  await dragOver(phone, [0.3, 0.54], [0.7, 0.2]);
  await expect.poll(async () => (await whereIs(room.host, code, box))[1]).toBeLessThan(0.3);
  await phone.mouse.up();
  await phone.getByRole("application").focus();
  for (let number = 0; number <= box; number++) await phone.keyboard.press("PageDown");
  await expect.poll(async () => (await whereIs(room.host, code, box))[1]).toBeGreaterThan(0.45);
  await phone.keyboard.down("Shift");
  for (let step = 0; step < 10; step++) await phone.keyboard.press("ArrowUp");
  await expect.poll(async () => (await whereIs(room.host, code, box))[1]).toBeLessThan(0.4);
  await phone.keyboard.up("Shift");
  await phone.keyboard.press("Enter");
  await phone.getByText("Blue, fixed.").waitFor({ state: "attached" });

  await button(phone, "Share").tap();
  await phone.getByLabel("Name of the level").fill("<b>Box</b>");
  await button(phone, "Save").tap();
  const friend = await room.device(SMALL_PHONE);
  await friend.goto(await phone.getByLabel("The same, as a link").inputValue());
  await friend.getByRole("heading", { name: "<b>Box</b>" }).waitFor();
  expect(codeOf(friend)).not.toBe(code);
  expect(await inksAt(codeOf(friend))).toEqual(await inksAt(code));

  const shared = await arenaTable(room.host, { game: "sketch", seats: 2 });
  await phone.getByLabel("Table code").fill(shared.code);
  await button(phone, "Send").tap();
  await phone.waitForURL(new RegExp(shared.code));
  expect((await sheetAt(room.host, shared.code)).name).toBe("<b>Box</b>");
  await button(phone, "Levels").tap();
  await button(phone, "<b>Box</b>").waitFor();

  await phone.goto(`${room.host.url}/t/${code}/replay`);
  await button(phone, "Step forward").tap();
  await phone.getByRole("img", { name: "A drawing. Shapes: 2" }).waitFor();
});

test("a photo taken sideways is upright, a level's file opens or says why not, and a wedged shape is told of", async () => {
  const phone = await room.visit("/", SMALL_PHONE);
  const code = await playNow(phone);
  const open = (text: string) =>
    phone
      .getByLabel("Open a level’s file")
      .setInputFiles({ name: "level.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await phone.getByLabel("Photo").setInputFiles(film.sidewaysPhoto());
  await button(phone, "Make it a race").waitFor();
  const { shapes, width, height } = await sheetAt(room.host, code);
  const [x = 0, y = 0] = shapes.find(({ colour }) => hueOf(colour) === "red")?.outline[0] ?? [];
  expect([x / width, y / height]).toEqual([expect.closeTo(0.28, 0.7), expect.closeTo(0.24, 0.7)]);

  await button(phone, "Levels").tap();
  await open('{"format": 1, "shapes": [');
  await phone.getByText("That is not a level").first().waitFor();
  const square = (kind: string, low: number, high: number) => {
    const outline = [0, 1, 3, 2].map((corner) => [corner & 1 ? high : low, corner & 2 ? high : low]);
    return { kind, colour: "#2f6fd0", outline };
  };
  const buried = [square("fixed", 10, 90), square("movable", 45, 55)];
  const level = { format: 1, name: "Buried", width: 100, height: 100, shapes: buried };
  await open(`\ufeff${JSON.stringify(level)}`);
  await phone.getByRole("heading", { name: "Buried" }).waitFor();
  await phone.getByText("Shapes pinned for being wedged or too intricate: 1.").waitFor();
});

test("a sheet on the mat becomes a wall where it lies, and a photo's walls take its place", async () => {
  film.layOnMat(await (await fetch(`http://127.0.0.1:${room.host.port}/api/mat.svg`)).text());
  const table = await arenaTable(room.host, { ...SANDBOX, options: {} });
  const phone = await phoneAt(room, table, { ...SMALL_PHONE, ...PAST_THE_WARNING });
  const walls = () => bodiesOf(room.host, table, "ink");
  await button(phone, "Draw walls").tap();
  await button(phone, "Camera").tap();
  await button(phone, "Continue").tap();
  await phone.getByText("The mat is in sight").waitFor();
  await button(phone, "Build the walls").tap();
  await phone.getByRole("dialog").first().waitFor({ state: "detached" });
  const near = (mm: number) => expect.closeTo(mm, -0.8);
  expect((await walls()).map(({ x, y }) => [x, y])).toEqual([[near(LINE_ON_MAT.x), near(LINE_ON_MAT.y)]]);

  await button(phone, "Draw walls").tap();
  await phone.getByLabel("Photo").setInputFiles(film.photo);
  await expect.poll(() => button(phone, "Drawn wall").count()).toBe(FILMED.length);
  await button(phone, "Draw walls").tap();
  await button(phone, "Take the drawn walls away").tap();
  await expect.poll(walls).toEqual([]);
});
