// Scores that people enter themselves, and the ways out when the table has lost the thread of a deal.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { linesOf, sidesOf } from "../../src/world/scores";
import type { OpenedTable } from "../fixtures/host";
import { button } from "../fixtures/player";
import { actFor, dealtTable, headline, realTable, screenOf, tapCard, trickOf } from "../fixtures/real";
import { Room } from "../fixtures/room";
import { NAMES } from "../fixtures/script";

const room = new Room();

const scoresAt = async (table: OpenedTable) => sidesOf(await room.host.view(table)).map(({ score }) => score);

async function enterPoints(page: Page, team: string, points: number): Promise<void> {
  await button(page, "Enter points").click();
  await page.getByText("Who won, and with how many points?").waitFor();
  await page.getByRole("radio", { name: team }).check();
  await page.getByRole("slider", { name: "Points" }).fill(String(points));
  await button(page, "Enter points").click();
}

/** Guests, and Dinos on his phone, with clubs as trumps. */
async function tableWithPhone(): Promise<{ table: OpenedTable; phone: Page }> {
  const table = await realTable(room.host, NAMES.slice(0, 3));
  const token = await room.host.seat(table, "Dinos");
  await room.host.begin(table);
  const phone = await room.resume(table, { seats: [token] });
  await button(phone, "clubs").tap();
  await headline(phone, /to play$/).waitFor();
  return { table, phone };
}

test("a score sheet needs no players, asks before it writes, and numbers its deals", async () => {
  const table = await realTable(room.host, [], { real_cards: 2 });
  const phone = await room.resume(table, {
    owner: table.owner,
    seats: [await room.host.seat(table, "Maria")],
  });
  await button(phone, "Start the match").waitFor();
  expect(await phone.getByText(/elsewhere/).count()).toBe(0);
  await button(phone, "Start the match").tap();

  await enterPoints(phone, "Moons", 106);
  await headline(phone, "Deal 2").waitFor();
  await button(phone, "A renounce").tap();
  await headline(phone, "Which team renounced?").waitFor();
  await button(phone, "Moons").tap();
  await headline(phone, "Deal 3").waitFor();
  expect(await scoresAt(table)).toEqual([4, 2]);
  expect(await phone.locator(".team-counter").count()).toBe(0);

  await button(phone, "Change a deal").tap();
  await headline(phone, "Which deal is to be changed?").waitFor();
  await button(phone, "Change a deal").tap();
  await headline(phone, "Deal 1").waitFor();
  await enterPoints(phone, "Suns", 61);
  await expect
    .poll(() => phone.locator(".sheet-line th").allTextContents())
    .toEqual(["1. Suns: 61 to 59", "2. Renounce"]);
});

for (const device of ["the guests' screen", "a phone"]) {
  test(`on ${device}, a deal is dropped, and the next is scored by hand and scored again`, async () => {
    const { table, phone } = await tableWithPhone();
    const page = device === "a phone" ? phone : await screenOf(room, table);
    await tapCard(page, "AS");
    await button(page, "Put something right").click();
    await button(page, /^Deal again/).click();
    await button(phone, "hearts").tap();
    await headline(page, /to play$/).waitFor();
    expect(await trickOf(room.host, table)).toEqual([]);
    expect(linesOf(await room.host.view(table))).toEqual([]);

    await button(page, "Put something right").click();
    await enterPoints(page, "Moons", 95);
    await headline(page, "Moons: 95 to 25").waitFor();
    await button(page, "Put something right").click();
    await enterPoints(page, "Suns", 70);
    await headline(page, "Suns: 70 to 50").waitFor();
    expect(await scoresAt(table)).toEqual([1, 0]);
  });
}

test("points that were being entered when a deal ended are not offered for the next", async () => {
  const table = await dealtTable(room.host);
  const [slow, quick] = [await screenOf(room, table), await screenOf(room, table)];
  await button(slow, "Put something right").click();
  await button(slow, "Enter points").click();
  await button(quick, "Put something right").click();
  await enterPoints(quick, "Suns", 70);
  await button(quick, "Next deal").click();
  await button(quick, "hearts").click();
  await slow.locator(".status-headline", { hasText: "to play" }).waitFor();
  expect(await slow.getByRole("dialog").count()).toBe(0);
});

test("a deal whose result has timed out can be reopened", async () => {
  const table = await dealtTable(room.host);
  const screen = await screenOf(room, table);
  await button(screen, "Put something right").click();
  await enterPoints(screen, "Suns", 70);
  await headline(screen, /shows the trump$/).waitFor({ timeout: 40_000 });
  await button(screen, "Take that back").click();
  await headline(screen, /to play$/).waitFor();
  expect(await scoresAt(table)).toEqual([0, 0]);
});

test("a phone forgives an earlier misread, and the doubted card is then played", async () => {
  const { table, phone } = await tableWithPhone();
  for (const face of ["AS", "2H", "3S", "4S", "5S", "6S"]) await tapCard(phone, face);
  await button(phone, "No, the earlier card was misread").tap();
  await tapCard(phone, "6S");
  expect(await trickOf(room.host, table)).toEqual(["5S", "6S"]);
});

test("cards are taken back one after another, and a move with no card is not called one", async () => {
  const table = await dealtTable(room.host);
  for (const card of ["AS", "2S"]) await actFor(room.host, table, { card });
  const screen = await screenOf(room, table);
  for (const left of [["AS"], []]) {
    await button(screen, "Wrong card").click();
    await expect.poll(() => trickOf(room.host, table)).toEqual(left);
  }
  await button(screen, "Take that back").click();
  await headline(screen, /shows the trump$/).waitFor();
});

test("a shared screen lets a player at the table scan and correct, but not one who is elsewhere", async () => {
  const table = await realTable(room.host, NAMES.slice(0, 2));
  const [near, far] = [await room.host.seat(table, "Chloe"), await room.host.seat(table, "Dinos")];
  await room.host.command(table, far, { command: "set_remote", seat: 3, remote: true });
  await room.host.begin(table);

  async function screenWith(token: string): Promise<Page> {
    const screen = await room.resume(table, { seats: [token] });
    await screen.goto(`${room.host.url}/t/${table.code}/screen`);
    return screen;
  }
  const distant = await screenWith(far);
  await button(await screenWith(near), "Scan with this device").waitFor();
  await distant.getByText("This screen only shows the game.").waitFor();
  expect(await button(distant, /^(Scan with|Misdeal|Take that back)/).count()).toBe(0);
});
