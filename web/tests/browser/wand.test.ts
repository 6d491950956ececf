// A phone as dicebox and wand, and the pad that stands in for one.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { findAll } from "../../src/world/tree";
import {
  admit,
  COMPUTER,
  fairTable,
  firstSeat,
  gameOf,
  lastDone,
  openSecurely,
  STILL,
  VEE,
  withFair,
  ZED,
} from "../fixtures/fair";
import { Gadget } from "../fixtures/gadget";
import { feltDrawing, Hand, trace } from "../fixtures/hand";
import { button, dock, openMenu } from "../fixtures/player";
import { Printouts } from "../fixtures/printouts";
import { Room } from "../fixtures/room";
import { StillCamera } from "../fixtures/still-camera";

const camera = new StillCamera();
const room = new Room({ hostFlags: withFair(), browserFlags: camera.browserFlags });

const FAIR_TRY = 60;
const ACE_OF_HEARTS_MARKER = 25;

const sounds = (page: Page) => page.evaluate<number>("window.sounds");
const COUNT_SOUNDS = `{
  const { start } = AudioBufferSourceNode.prototype;
  window.sounds = 0;
  AudioBufferSourceNode.prototype.start = function (when) { sounds++; start.call(this, when); };
}`;

test("a phone moves to HTTPS to be a dicebox, rattles on the shared screen, and rolls when it is turned back", async () => {
  const table = await fairTable(room);
  const phone = await room.resume(table, firstSeat(table), STILL);
  await button(phone, "Shake this phone to roll").tap();
  await phone.getByText("lend the motion sensors only").waitFor();
  await button(phone, "Continue").tap();
  await phone.getByText("Pick it up and shake it").waitFor();
  const hand = await Hand.holding(phone);

  const screen = await room.visit(`/t/${table.code}/screen`, COMPUTER);
  await screen.evaluate(COUNT_SOUNDS);
  await Promise.all([
    screen.waitForResponse(/readings$/),
    screen.getByRole("heading", { name: "Fair" }).click(),
  ]);

  await hand.rest();
  expect(await sounds(screen)).toBe(0);
  await hand.shake();
  await phone.getByText("Turn it face down to roll").waitFor();
  await expect.poll(() => sounds(screen)).toBeGreaterThan(0);
  await hand.turn(0, 1);
  await phone.getByText("Turn it back to see the dice").waitFor();
  expect((await gameOf(room, table)).did).toBeUndefined();
  await hand.turn(1, 0);
  await lastDone(room, table).toBe("roll");
});

test("a phone is taught a spell, and casts it and swings at the next table", async () => {
  const first = await fairTable(room);
  const phone = await room.device(STILL);
  await openSecurely(room, phone, first, firstSeat(first));
  const hand = await Hand.holding(phone);
  await openMenu(phone, "Devices");
  await phone.getByRole("switch", { name: /dicebox and a wand/ }).tap();
  await button(phone, /^Wand practice/).tap();
  await button(phone, "Teach it").tap();
  await phone.getByText("Zed: hold still").waitFor();
  await hand.draw(ZED);
  await phone.getByRole("img", { name: "Examples: 1 of 3" }).waitFor();
  await hand.draw(ZED);
  await phone.getByText(/^Zed: \d+ of 100$/).waitFor();
  expect(await phone.locator(".pad .drawn").count()).toBe(1);
  expect((await gameOf(room, first)).did).toBeUndefined();

  const next = await fairTable(room);
  await openSecurely(room, phone, next, firstSeat(next));
  await phone.getByRole("region", { name: "Draw one of these in the air" }).waitFor();
  await expect.poll(async () => findAll((await room.host.view(next)).world.table, "example")).toHaveLength(1);
  await hand.draw(ZED);
  await lastDone(room, next).toBe("spark");
  expect((await gameOf(room, next)).power).toBeGreaterThan(FAIR_TRY);

  await button(dock(phone), "Ring").tap();
  await button(dock(phone), "Hit").tap();
  await button(phone, `Without swinging, at ${FAIR_TRY} of 100`).waitFor();
  await hand.swing(4);
  await lastDone(room, next).toBe("hit");
});

test("a gadget wand is taught on its practice page, and made to forget", async () => {
  const table = await fairTable(room);
  const wand = new Gadget("rod", "motion:25", { motion: "0" });
  wand.overTcp(room.host, table.code);
  await admit(room, table, "rod");
  const laptop = await room.resume(table, firstSeat(table), COMPUTER);
  await openMenu(laptop, "Devices");
  await button(laptop, "Teach and practise").click();
  await button(laptop, /^Vee/).click();
  await button(laptop, "Teach it").click();
  await laptop.getByText("Vee: hold still").waitFor();
  for (let sample = 1; sample <= 75; sample++) {
    const thousandths = feltDrawing(VEE, sample / 25 - 1).map((g) => Math.round(g * 1_000));
    wand.set("motion", `${sample} ${thousandths.join(" ")}`);
  }
  await laptop.getByText("Learnt.").waitFor();
  await button(laptop, "Vee Examples: 1 of 3").waitFor();
  expect(await laptop.evaluate(`localStorage["feltwork.examples"]`)).toBeUndefined();
  await button(laptop, "Forget").click();
  await button(laptop, "Vee Examples: 0 of 3").waitFor();
});

test("a spell is practised, traced on the pad at its target, or sent as it is from the keyboard", async () => {
  const table = await fairTable(room);
  const laptop = await room.resume(table, firstSeat(table), COMPUTER);
  await openMenu(laptop, "Devices");
  await button(laptop, /^Wand practice/).click();
  await trace(laptop, ZED);
  await laptop.getByText(/^Zed: \d+ of 100$/).waitFor();
  await button(laptop, "Close").click();
  expect((await gameOf(room, table)).did).toBeUndefined();

  await button(dock(laptop), "Storm").click();
  expect(await laptop.locator('.stepper, input[type="range"]').count()).toBe(0);
  await button(dock(laptop), "Beatriz").click();
  await trace(laptop, VEE);
  await laptop.getByText("Zed: trace it from the dot").waitFor();
  expect(Number(await laptop.locator('dialog [data-drawn="true"] strong').textContent())).toBeGreaterThan(
    FAIR_TRY,
  );
  await trace(laptop, ZED);
  await lastDone(room, table).toBe("storm");
  expect(await gameOf(room, table)).toMatchObject({
    struck: 1,
    power: expect.toSatisfy((power) => power > FAIR_TRY),
  });

  await laptop.getByRole("dialog").waitFor({ state: "detached" });
  await button(dock(laptop), "Spark").press("Enter");
  await button(laptop, `Without drawing, at ${FAIR_TRY} of 100`).press("Enter");
  await lastDone(room, table).toBe("spark");
  expect((await gameOf(room, table)).power).toBe(FAIR_TRY);
});

test("a card under the camera's crosshair is played, and a piece that is pointed at is picked up", async () => {
  const table = await fairTable(room);
  const view = await room.host.view(table, table.tokens[0]);
  const face = "AH";
  await room.host.command(table, table.owner, { command: "teach", marker: ACE_OF_HEARTS_MARKER, card: face });
  const printed = await Printouts.from(room.host, {
    game: "fair",
    faces: ["QS", "KS", "AS", "QH", "KH", "AH"],
  });
  camera.show(printed.picture([{ face, x: 0, y: 0, angle: 20 }], { mat: false }));
  const phone = await room.device(STILL);
  await openSecurely(room, phone, table, firstSeat(table));
  await openMenu(phone, "Devices");
  await phone.getByRole("switch", { name: /^Point with the camera/ }).tap();
  await button(phone, "Close").tap();
  await button(phone, "Point at a marker").tap();
  await lastDone(room, table).toBe(face);
  await phone.getByRole("dialog").waitFor({ state: "detached" });

  const { piece } = view.actions.find(({ verb }) => verb === "walk") ?? {};
  await room.host.command(table, table.owner, { command: "teach", marker: 500, piece });
  await room.host.call(`tables/${table.code}/readings`, table.tokens[0], { marker: 500 });
  await phone.getByRole("button", { name: /Knight/, pressed: true }).waitFor();
});
