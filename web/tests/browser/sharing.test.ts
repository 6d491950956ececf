// Slips that must never show a hand or make a move, and devices that come and go.
import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { textOf } from "../../src/world/tree";
import { button, facesInPage, hand, openMenu, playableCards } from "../fixtures/player";
import { Room } from "../fixtures/room";
import { asked, NAMES, playUntil, seatedTable } from "../fixtures/script";

const room = new Room();

/** Taps twice on one spot, the second time as soon as `changed` is there. Time stands still meanwhile. */
async function doubleTap(target: Locator, changed: Locator): Promise<void> {
  const page = target.page();
  await target.tap({ trial: true });
  const box = await target.boundingBox();
  if (!box) throw new Error("There is nothing to tap");
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1_000);
  const tap = () => page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  await tap();
  await changed.waitFor();
  await tap();
  await page.clock.resume();
  await page.locator("[data-steadying]").waitFor({ state: "detached" });
}

test("a double tap on the cover shows the hand and plays nothing", async () => {
  const table = await seatedTable(room.host);
  const { version } = await playUntil(room.host, table, asked("play"));
  const tablet = await room.resume(table, { seats: table.tokens });
  await tablet.clock.install();
  await tablet.getByRole("heading", { name: /^Pass the device to/ }).waitFor();
  await doubleTap(button(tablet, /^I am/).first(), playableCards(tablet).first());
  expect(await hand(tablet).count()).toBe(8);
  expect((await room.host.view(table)).version).toBe(version);
});

test("when a seat leaves a shared device, the hand that remains stays covered until it is asked for", async () => {
  const table = await seatedTable(room.host);
  const tablet = await room.resume(table, { seats: table.tokens.slice(0, 2) });
  await button(tablet, /^I am Andreas/).tap();
  await hand(tablet).first().waitFor();
  await room.host.command(table, table.owner, { command: "release", seat: 0 });
  await button(tablet, /^I am Beatriz/).waitFor();
  await button(tablet, /^I am Andreas/).waitFor({ state: "detached" });
  expect(await facesInPage(tablet, "hand")).toEqual([]);
  await tablet.reload();
  await button(tablet, /^I am Beatriz/).tap();
  await expect.poll(() => hand(tablet).count()).toBe(8);
  expect(await button(tablet, "Cover my cards").count()).toBe(0);
});

test("one chosen seat moves from a shared tablet to a phone, and the tablet lets it go", async () => {
  const table = await seatedTable(room.host);
  const tablet = await room.resume(table, { seats: table.tokens.slice(0, 3) });
  await openMenu(tablet, "Move to another device");
  await button(tablet.getByRole("dialog"), "Chloe").tap();
  const phone = await room.device();
  await phone.goto(await tablet.getByLabel("The same, as a link").inputValue());
  await button(tablet, /^Moved/).tap();
  await button(tablet, /^I am Chloe/).waitFor({ state: "detached" });
  await expect.poll(() => hand(phone).count()).toBe(8);
  expect(await button(tablet, /^I am/).count()).toBe(2);
});

test("a phone that missed the rematch gets its seat from the new table's code", async () => {
  const table = await seatedTable(room.host, NAMES.slice(0, 1));
  const phone = await room.resume(table, { seats: table.tokens });
  await hand(phone).first().waitFor();
  await phone.goto(room.host.url);
  await playUntil(room.host, table, ({ status }) => status === "over");
  await room.host.command(table, table.owner, { command: "rematch" });
  await phone.goto(`${room.host.url}/t/${textOf((await room.host.view(table)).world.table, "next")}`);
  await expect.poll(() => hand(phone).count()).toBe(8);
});
