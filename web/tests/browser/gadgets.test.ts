// Gadgets and their twins, tag readers, real pieces, and studies.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { findAll, textOf } from "../../src/world/tree";
import { zonesOf } from "../../src/world/zones";
import {
  admit,
  COMPUTER,
  fairTable,
  firstSeat,
  gameOf,
  lastDone,
  openSecurely,
  STILL,
  withFair,
} from "../fixtures/fair";
import { Gadget, typeTag } from "../fixtures/gadget";
import { button, dock, openMenu } from "../fixtures/player";
import { nameOf, screenOf } from "../fixtures/real";
import { Room } from "../fixtures/room";

const room = new Room({ hostFlags: withFair() });

const card = (page: Page, name: string) => page.getByRole("listitem", { name });
const tab = (page: Page, name: string) => page.getByRole("radio", { name }).click();
const target = (page: Page, name: string | RegExp) =>
  button(page.getByRole("group", { name: "On the table" }), name);

test("a gadget is admitted, watched, renamed, assigned and trusted, and its twin takes over when it is cut off", async () => {
  const table = await fairTable(room);
  const owner = await room.resume(table, { owner: table.owner, seats: [] }, STILL);
  const phone = await room.resume(table, firstSeat(table), STILL);
  await dock(owner).waitFor();
  const desk = new Gadget("desk", "red:button bid:dial:0:1023 lamp", { red: "0", bid: "512" });
  const cut = desk.overTcp(room.host, table.code);
  await owner.getByText("Desk asks to join").waitFor();
  await openMenu(owner, "Devices");
  await button(card(owner, "Desk"), "Admit").tap();
  await phone.locator(".toast", { hasText: "Desk joins the table" }).waitFor();
  desk.set("bid", "700");
  await expect.poll(() => owner.getByRole("slider", { name: "Bid" }).inputValue()).toBe("700");

  await button(owner, "Rename its parts").tap();
  await owner.getByRole("combobox", { name: "Red" }).selectOption("Something else…");
  await owner.getByRole("textbox", { name: "Its name in the rules" }).fill("ring");
  await button(owner, "Set").tap();
  await button(card(owner, "Desk"), "Ring").waitFor();
  await owner.getByRole("combobox", { name: "Answers for" }).selectOption("Andreas");
  await button(phone, "Trust it").tap();
  await owner.getByText("Until its player trusts it").waitFor({ state: "detached" });

  const twin = phone.getByRole("region", { name: /^Desk has left/ });
  expect(await twin.count()).toBe(0);
  cut();
  await button(twin, "Ring").tap();
  await lastDone(room, table).toBe("ring");
  await twin.getByRole("img", { name: "Lamp: 100%" }).waitFor();
  await twin.getByRole("slider", { name: "Bid" }).fill("1023");
  await expect.poll(() => gameOf(room, table)).toMatchObject({ did: "wager", power: 50 });
  const [shelf, board] = [await twin.boundingBox(), await phone.locator(".board-table").boundingBox()];
  expect(Number(shelf?.y) + Number(shelf?.height)).toBeLessThanOrEqual(Number(board?.y));
  desk.overTcp(room.host, table.code);
  await twin.waitFor({ state: "detached" });
});

test("a gadget on Web Serial outlasts the panel, its cable, the host and a rematch", async () => {
  const table = await fairTable(room);
  const laptop = await room.device(COMPUTER);
  const box = new Gadget("box", "ring:button stop:button lamp", { ring: "0", stop: "0" });
  await box.overSerial(laptop);
  await openSecurely(room, laptop, table, { ...firstSeat(table), owner: table.owner });
  await openMenu(laptop, "Devices");
  await button(laptop, "Plug in a gadget").click();
  await button(card(laptop, "Box"), "Admit").click();
  await button(card(laptop, "Box"), "Ring").waitFor();
  await button(laptop, "Close").click();
  box.press("ring");
  await expect.poll(() => box.values.lamp).toBe("100");

  const twin = laptop.getByRole("region", { name: /^Box has left/ });
  await laptop.evaluate("unplug()");
  await twin.waitFor();
  await laptop.evaluate("replug()");
  await twin.waitFor({ state: "detached" });

  const isPresent = async (code: string) =>
    findAll((await room.host.view({ code })).world.live, "device")[0]?.present;
  await room.host.kill();
  await room.host.run();
  await expect.poll(() => isPresent(table.code)).toBe(1);
  box.press("stop");
  await button(laptop, "Rematch").click();
  await laptop.waitForURL((url) => !url.pathname.includes(table.code));
  const code = String(textOf((await room.host.view(table)).world.table, "next"));
  await expect
    .poll(async () => {
      box.press("ring");
      return (await gameOf(room, { code })).did;
    })
    .toBe("ring");
});

test("a reader that types binds a card and plays it, presses no button, and its tags are offered at the next table", async () => {
  const table = await fairTable(room);
  const laptop = await room.device(COMPUTER);
  await openSecurely(room, laptop, table, { ...firstSeat(table), owner: table.owner });
  const hand = zonesOf(await room.host.view(table, table.tokens[0])).find(({ seat }) => seat === 0);
  const face = String(hand?.pieces[0]?.face);
  await openMenu(laptop, "Devices");
  await tab(laptop, "Tags");
  await button(laptop.getByRole("dialog"), nameOf(face)).click();
  await laptop.getByText(`Tap the tag for ${nameOf(face)}`).waitFor();
  await typeTag(laptop, "04A1B2C3");
  await button(laptop, `Unbind the tag of ${nameOf(face)}`).waitFor();
  expect(findAll((await room.host.view(table)).world.table, "tag")).toMatchObject([
    { tag: "04A1B2C3", card: face },
  ]);
  await button(laptop, "Close").click();

  await button(laptop, "Chat").click();
  await laptop.getByRole("textbox").focus();
  await typeTag(laptop, "04A1B2C3");
  await laptop.locator(".message", { hasText: "04α1β2ψ3" }).waitFor();
  await button(laptop, "Close").click();
  expect((await gameOf(room, table)).did).toBeUndefined();

  await button(dock(laptop), "Stop").focus();
  await typeTag(laptop, "04A1B2C3");
  await lastDone(room, table).toBe(face);
  await button(dock(laptop), "Ring").focus();
  await typeTag(laptop, "04A1B2C3", 200);
  await lastDone(room, table).toBe("ring");

  const next = await room.host.openTable({ game: "fair" });
  await openSecurely(room, laptop, next, { owner: next.owner, seats: [] });
  await button(laptop, "Use them here").click();
  await expect
    .poll(async () => findAll((await room.host.view(next)).world.table, "tag"))
    .toMatchObject([{ card: face }]);
});

test("a gadget's reader binds a piece, and the shared screen's reader picks it up once it is admitted", async () => {
  const table = await fairTable(room);
  const reader = new Gadget("reader", "tag", { tag: "0" });
  reader.overTcp(room.host, table.code);
  await admit(room, table, "reader");
  const screen = await screenOf(room, table);
  const phone = await room.resume(table, firstSeat(table), STILL);
  await button(screen, "Devices").click();
  await tab(screen, "Tags");
  await button(screen, "Knight (Andreas)").click();
  await screen.getByText("Tap the tag for Knight").waitFor();
  reader.set("tag", "1 7700CAFE");
  await button(screen, "Unbind the tag of Knight (Andreas)").waitFor();

  await tab(screen, "Gadgets");
  await typeTag(screen, "7700CAFE");
  await button(card(screen, "A browser’s reader"), "Admit").click();
  await button(card(screen, "A browser’s reader"), "Turn away").waitFor();
  await typeTag(screen, "7700CAFE");
  await phone.getByRole("button", { name: /Knight/, pressed: true }).waitFor();

  await tab(screen, "Tags");
  await button(screen, "Unbind the tag of Knight (Andreas)").click();
  await screen.getByRole("region", { name: "With a tag" }).waitFor({ state: "detached" });
  await screen.waitForFunction(`localStorage["feltwork.tags"] === "{}"`);
});

test("every board shows where a real piece must go, and the table waits until someone carries on", async () => {
  const table = await fairTable(room);
  new Gadget("board", "grid:4:4", { grid: "0001000000001000" }).overTcp(room.host, table.code);
  await admit(room, table, "board");
  const phone = await room.resume(table, firstSeat(table), STILL);
  const screen = await room.visit(`/t/${table.code}/screen`, COMPUTER);
  await target(phone, /^A4: Knight/).tap();
  await target(phone, "A3").tap();

  for (const page of [phone, screen])
    await page.getByRole("alert").getByText("Knight (Andreas): move it from A4 to A3").waitFor();
  const ring = await phone.locator('.placing-mark[data-end="to"]').boundingBox();
  const cross = await phone.locator('.placing-mark[data-end="from"]').boundingBox();
  expect(cross?.x).toBeCloseTo(Number(ring?.x), 0);
  expect(Number(cross?.y) - Number(ring?.y)).toBeCloseTo(Number(ring?.height), 0);

  await button(screen, "Lie true to scale, under real pieces").click();
  const [felt, board] = await Promise.all(
    [".real-felt", ".real-felt .game-board"].map((part) => screen.locator(part).boundingBox()),
  );
  expect(Number(board?.width) / Math.min(Number(felt?.width), Number(felt?.height))).toBeCloseTo(
    280 / 600,
    2,
  );
  expect(await screen.locator(".real-felt .placing-mark").count()).toBe(2);

  await button(dock(phone), "Ring").tap();
  await phone.getByText("A real piece is out of place").waitFor();
  await button(phone, "Carry on").tap();
  await screen.locator(".placings").waitFor({ state: "detached" });
  await button(dock(phone), "Ring").tap();
  await lastDone(room, table).toBe("ring");
});

test("a study's terms are shown to a seat, which is offered no view or part that they leave out", async () => {
  const table = await room.host.openTable({ game: "fair" });
  const phone = await room.resume(table, { seats: [await room.host.seat(table, "Andreas")] }, STILL);
  const owner = await room.resume(table, { owner: table.owner, seats: [] }, STILL);
  await button(owner, "Devices").tap();
  await tab(owner, "Study");
  await owner.getByRole("switch", { name: /^Fix the deals/ }).tap();
  await owner.getByRole("textbox", { name: "A secret word" }).fill("heron");
  for (const name of ["Diceboxes", "Wands", "Cameras", "3D", "AR"])
    await owner.getByRole("checkbox", { name, exact: true }).tap();
  await button(owner, "Make it a study").tap();

  const terms = phone.getByRole("alert", { name: "This match is a study" });
  await expect
    .poll(() => terms.getByRole("listitem").allTextContents())
    .toEqual([
      "The cards and dice are fixed by a word that the table’s owner knows. A move that drew on chance cannot be undone.",
      "Besides taps, only tag readers, real boards, and buttons may answer.",
      "The views on offer: Flat.",
    ]);
  await button(terms, "Understood").tap();
  await phone.evaluate(`localStorage["feltwork.view"] = '"3d"'`);
  await room.host.begin(table);
  await phone.reload();
  await button(dock(phone), "Spark").tap();
  await button(phone, /^Without drawing/).waitFor();
  expect(await phone.locator(".motion-offer").count()).toBe(0);
  await button(phone, "Close").tap();
  expect(await phone.locator(".board").getAttribute("data-mode")).toBe("flat");
  await button(phone, "View").tap();
  await expect.poll(() => phone.locator(".view-choice").count()).toBe(1);
  await button(phone, "Close").tap();
  await openMenu(phone, "Devices");
  await phone.getByText("This game has no other part for this device.").waitFor();
});
