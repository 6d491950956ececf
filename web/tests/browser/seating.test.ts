import { expect, test } from "vitest";
import { optionsOf, promptOf, seatsOf, teamsOf } from "../../src/world/people";
import type { View } from "../../src/world/view";
import { zonesOf } from "../../src/world/zones";
import { TV } from "../fixtures/browser";
import {
  button,
  dock,
  facesInPage,
  gameCard,
  hand,
  namesOf,
  openMenu,
  playableCards,
  sitDown,
} from "../fixtures/player";
import { Room } from "../fixtures/room";
import { asked, playUntil, seatedTable } from "../fixtures/script";

const room = new Room();

const nicknames = async (code: string) =>
  seatsOf(await room.host.view({ code })).map(({ nickname }) => nickname);

test("a lone visitor is dealt a hand in two taps", async () => {
  const phone = await room.visit("/");
  await button(gameCard(phone, "Pilotta"), "Play against bots").tap();
  await button(phone, "Start the game").tap();
  await expect.poll(() => hand(phone).count()).toBe(8);
  expect(await phone.locator(".nameplate").allTextContents()).toEqual(["Guest", "Basil", "Clover", "Sage"]);
});

test("a guest types the code, is told of a wrong one, changes seat and names a team", async () => {
  const table = await room.host.openTable();
  await room.host.seat(table, "Andreas");
  const phone = await room.visit("/");
  await phone.getByLabel("Table code").fill(table.code === "ZZZZZZ" ? "YYYYYY" : "ZZZZZZ");
  await button(phone, "Join").tap();
  await phone.getByText("There is no table with that code.").waitFor();
  await phone.getByLabel("Table code").fill(table.code.toLowerCase());
  await button(phone, "Join").tap();

  await sitDown(phone, "Beatriz");

  await button(phone, /^Seat 4: Free/).tap();
  await expect.poll(() => nicknames(table.code)).toEqual(["Andreas", undefined, undefined, "Beatriz"]);
  await phone.getByLabel("Name of team 2").fill("Owls");
  await phone.keyboard.press("Enter");
  await expect.poll(async () => teamsOf(await room.host.view(table))[1]?.nickname).toBe("Owls");
});

test("last time's names and rules come back in one tap, and a guest picks their name", async () => {
  const table = await seatedTable(room.host, ["Andreas", "Beatriz"], { options: { target: 151 } });
  const owner = await room.resume(table, { owner: table.owner, seats: table.tokens.slice(0, 1) });
  await hand(owner).first().waitFor();
  await owner.goto(room.host.url);
  await button(owner, /^Same as last time/).tap();
  await button(owner, /^Seat 2: Beatriz Expected/).waitFor();

  const code = owner.url().slice(-6);
  expect(optionsOf(await room.host.view({ code })).target).toBe(151);
  const guest = await room.visit(`/t/${code}`);
  await button(guest, "Beatriz").tap();
  await expect.poll(() => nicknames(code)).toEqual(["Andreas", "Beatriz", undefined, undefined]);
});

test("the owner moves people by tapping one and then a seat", async () => {
  const table = await room.host.openTable();
  for (const name of ["Andreas", "Beatriz"]) await room.host.seat(table, name);
  const owner = await room.resume(table, { owner: table.owner, seats: [] });
  await button(owner, /^Seat 2: Beatriz/).tap();
  await button(owner, /^Seat 1: Andreas/).tap();
  await expect.poll(() => nicknames(table.code)).toEqual(["Beatriz", "Andreas", undefined, undefined]);
});

test("someone who comes late finds their name on the door, and takes over from the bot", async () => {
  const table = await seatedTable(room.host, ["Andreas"], { names: ["Andreas", "", "Chloe", ""] });
  const phone = await room.visit(`/t/${table.code}`);
  await button(phone, "Chloe").tap();
  await expect.poll(() => hand(phone).count()).toBe(8);
  expect((await nicknames(table.code))[2]).toBe("Chloe");
});

test("a shared tablet holds no hand until its player lifts the cover, and covers it for the next", async () => {
  const table = await room.host.openTable();
  const tablet = await room.resume(table, { owner: table.owner, seats: [] });
  for (const name of ["Eleni", "Stavros"]) {
    await button(tablet, name === "Eleni" ? "Sit down" : "Add a player on this device").tap();
    await sitDown(tablet, name);
    await button(tablet, new RegExp(`^Seat \\d: ${name}`)).waitFor();
  }
  await button(tablet, "Start with 2 bots").tap();

  const hands = new Map<string, string[]>();
  while (hands.size < 2) {
    const headline = await tablet.getByRole("heading", { name: /^Pass the device to/ }).textContent();
    const name = headline?.split(" ").at(-1) ?? "";
    expect(await facesInPage(tablet, "hand")).toEqual([]);
    expect(await hand(tablet).count()).toBe(0);
    await button(tablet, `I am ${name}: show my cards`).tap();
    await expect.poll(() => hand(tablet).count()).toBe(8);
    hands.set(name, await facesInPage(tablet, "hand"));
    // A bid keeps the auction going, so the other player is asked next whatever the bots do.
    await button(dock(tablet), /^Bid/).tap();
    await tablet.getByRole("heading", { name: new RegExp(`^Pass the device to (?!${name})`) }).waitFor();
  }
  expect(new Set([...hands.values()].flat()).size).toBe(16);
});

test("one tap on a shared tablet answers a result for all, and the next deal arrives covered", async () => {
  const table = await seatedTable(room.host);
  const lastCard = (view: View) =>
    asked("play")(view) &&
    zonesOf(view).flatMap(({ name, pieces }) => (name === "hand" ? pieces : [])).length === 1;
  await playUntil(room.host, table, lastCard);
  const tablet = await room.resume(table, { seats: table.tokens });
  await tablet.getByRole("heading", { name: /^Pass the device to/ }).waitFor();
  await button(tablet, /^I am/).first().tap();
  await playableCards(tablet).tap();
  await button(tablet, "Next deal").tap();
  await tablet.getByRole("heading", { name: /^Pass the device to/ }).waitFor();
  expect(promptOf(await room.host.view(table))?.name).toBe("bid");
  expect(await facesInPage(tablet, "hand")).toEqual([]);
});

test("a ticket moves a seat to a second device, once", async () => {
  const table = await seatedTable(room.host);
  const first = await room.resume(table, { seats: table.tokens.slice(1, 2) });
  await hand(first).first().waitFor();
  const cards = await namesOf(hand(first));
  await openMenu(first, "Move to another device");
  const address = await first.getByLabel("The same, as a link").inputValue();

  const [second, third] = [await room.device(), await room.device()];
  await second.goto(address);
  await expect.poll(() => namesOf(hand(second))).toEqual(cards);
  expect(second.url()).not.toContain("ticket");
  await third.goto(address);
  await third.getByText("That link has been used").waitFor();
  expect(await hand(third).count()).toBe(0);
});

test("asking for AR explains the warning, then carries the seat to HTTPS", async () => {
  const table = await seatedTable(room.host);
  const phone = await room.resume(table, { seats: table.tokens.slice(0, 1) }, { ignoreHTTPSErrors: true });
  await hand(phone).first().waitFor();
  const cards = await namesOf(hand(phone));
  await button(phone, "View").tap();
  await button(phone, /^AR/).tap();
  await phone.getByText("the connection is not private").waitFor();
  await button(phone, "Continue").tap();
  await phone.waitForURL(`https://table.lan:${room.host.port}/t/${table.code}`);
  await expect.poll(() => hand(phone).count()).toBe(8);
  for (const name of cards) expect(await button(phone, name).count()).toBe(1);
});

test("the shared screen has no secrets even in a browser that holds a seat, nor has a spectator", async () => {
  const table = await seatedTable(room.host);
  const screen = await room.resume(table, { seats: table.tokens.slice(0, 1) }, TV);
  await screen.goto(`${screen.url()}/screen`);
  const spectator = await room.visit(`/t/${table.code}`);
  await button(spectator, "Just watch").tap();
  for (const page of [screen, spectator]) {
    await expect.poll(() => page.locator('.piece[data-zone="hand"]').count()).toBe(32);
    expect(await facesInPage(page, "hand")).toEqual([]);
  }

  const turns = () =>
    screen
      .locator(".seat-spot")
      .evaluateAll((spots) => spots.map((spot) => Math.abs(Number.parseInt(spot.style.rotate, 10))));
  expect(await turns()).toEqual([0, 90, 180, 270]);
  await button(screen, /^Turn all text upright/).click();
  expect(await turns()).toEqual([0, 0, 0, 0]);
  await button(screen, "Show the mat for AR").click();
  expect(await screen.getByRole("img", { name: "The mat for AR" }).boundingBox()).toMatchObject(TV.viewport);
});

test("markup in names and chat stays text", async () => {
  const markup = "<img src=x><b>{seat}";
  const table = await seatedTable(room.host, [markup, "Beatriz", "Chloe", "Dinos"], {
    teams: ["<i>Us</i>", ""],
  });
  await playUntil(room.host, table, asked("play"));
  const phone = await room.resume(table, { seats: table.tokens.slice(1, 2) });
  await button(phone, "Chat").tap();
  await room.host.command(table, table.tokens[0] ?? "", { command: "chat", message: "<u>hello</u>" });
  await phone.getByLabel("Message").fill("<s>&amp;</s>");
  await button(phone, "Send").tap();
  await expect
    .poll(() => phone.locator(".message").allTextContents())
    .toEqual([`${markup} <u>hello</u>`, "Beatriz <s>&amp;</s>"]);
  expect(await phone.locator(".nameplate").first().textContent()).toBe(markup);
  expect(await phone.locator(".team-score-name").first().textContent()).toBe("<i>Us</i>");
  expect(await phone.locator('b, i, u, s, img[src="x"]').count()).toBe(0);
});
