import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Slip } from "../../src/advice/Review";
import type { View } from "../../src/world/view";
import { button, dock, gameCard, namesOf, openMenu, playableCards } from "../fixtures/player";
import { nameOf } from "../fixtures/real";
import { Room } from "../fixtures/room";
import { asked, NAMES, plainMove, playUntil, type SeatedTable, seatedTable } from "../fixtures/script";
import { trickOf } from "../fixtures/views";

const room = new Room();

const STILL = { reducedMotion: "reduce" } as const;

test("against bots one picks their level, has hints, and can change both in play", async () => {
  const phone = await room.visit("/", STILL);
  await button(gameCard(phone, "Sueca"), "Play against bots").tap();
  expect(await phone.getByRole("radio", { name: "Strong" }).isChecked()).toBe(true);
  await phone.getByRole("radio", { name: "Beginner" }).tap();
  await phone.getByText("often slip").waitFor();
  await button(phone, "Start the game").tap();
  await phone.waitForURL(/\/t\/[A-Z]{6}$/);
  const settings = async () => (await room.host.view({ code: phone.url().slice(-6) })).world.table;
  expect(await settings()).toMatchObject({ level: "beginner", hints: 1 });
  await button(phone, "Hint").waitFor();

  await openMenu(phone, "House rules");
  await phone.getByRole("radio", { name: "Medium" }).tap();
  await phone.getByRole("switch", { name: /^Hints/ }).tap();
  await phone.getByRole("dialog").getByText("No more hints").waitFor();
  expect((await settings()).level).toBe("medium");
  await phone.keyboard.press("Escape");
  await playableCards(phone).first().waitFor();
  expect(await button(phone, "Hint").count()).toBe(0);
});

test("the owner picks the level in the lobby", async () => {
  const table = await room.host.openTable();
  const phone = await room.resume(table, { owner: table.owner, seats: [] }, STILL);
  await button(phone, "Bots: Easy").tap();
  await phone.getByRole("radio", { name: "Strong" }).tap();
  await phone.getByText("still see only their own cards").waitFor();
  expect((await room.host.view(table)).world.table.level).toBe("strong");
});

test("a hint names and marks a bid and then a card, and plays neither", async () => {
  const table = await seatedTable(room.host, NAMES, { hints: true });
  const { seat, version } = await playUntil(room.host, table, asked("bid"));
  const phone = await room.resume(table, { seats: table.tokens.slice(seat, seat + 1) }, STILL);
  const said = phone.getByRole("status", { name: "Hint" });
  await button(phone, "Hint").tap();
  const marked = await dock(phone).locator("[data-hinted]").textContent();
  expect(await said.locator("strong").textContent()).toBe(marked);
  expect((await room.host.view(table)).version).toBe(version);
  await phone.setViewportSize({ width: 844, height: 390 });
  await expect.poll(() => dock(phone).evaluate((form) => form.scrollHeight - form.clientHeight)).toBe(0);

  await playUntil(room.host, table, (view) => view.seat === seat && asked("play")(view));
  const trick = await trickOf(room, table);
  await playableCards(phone).first().waitFor();
  expect(await said.textContent()).toBe("");
  await button(phone, "Hint").tap();
  const { action } = await room.host.call<{ action: { card: string } }>(
    `tables/${table.code}/hint`,
    table.tokens[seat],
  );
  expect(await phone.locator('.piece[data-focused="true"] img').getAttribute("src")).toContain(action.card);
  expect(await said.textContent()).toMatch(/^Play \w+ of \w+ .{10,}/);
  expect(await trickOf(room, table)).toEqual(trick);
});

/** A study's deals are the same each time, and so is the work of their reviews. */
async function tableOfKnownDeals(game: string, target: number): Promise<SeatedTable> {
  const table = await room.host.openTable({ game, options: { target } });
  const tokens = [];
  for (const name of NAMES) tokens.push(await room.host.seat(table, name));
  await room.host.command(table, table.owner, { command: "set_study", deals: "word" });
  await room.host.begin(table);
  return { ...table, tokens };
}

async function expectHostsReview(page: Page, { code }: SeatedTable, token?: string): Promise<void> {
  const { slips } = await room.host.call<{ slips: Slip[] }>(`tables/${code}/review`, token);
  expect(slips.length).toBeGreaterThan(0);
  const shown = page.getByRole("dialog").getByRole("listitem");
  await expect.poll(() => shown.count()).toBe(slips.length);
  for (const [place, { seat, trick, before, played, better, points }] of slips.entries()) {
    const heading = await shown.nth(place).getByRole("heading").textContent();
    expect(heading).toContain(`Trick ${trick} · ${NAMES[seat]}−${points} point`);
    const faces = [...before, played, better].map((face) => nameOf(face));
    expect(await namesOf(shown.nth(place).getByRole("img", { name: / of / }))).toEqual(faces);
  }
}

test("a deal of Sueca is reviewed from its result, and from the menu during the next", async () => {
  const table = await tableOfKnownDeals("sueca", 20);
  await playUntil(room.host, table, asked("result"));
  const phone = await room.resume(table, { seats: table.tokens.slice(0, 1) }, STILL);
  await button(phone, "Review the deal").tap();
  await expectHostsReview(phone, table, table.tokens[0]);

  await playUntil(room.host, table, (view) => view.seat === 0 && asked("play")(view));
  await button(phone, "Your turn: back to the table").tap();
  await playableCards(phone).first().waitFor();
  await openMenu(phone, "Review the deal");
  await expectHostsReview(phone, table, table.tokens[0]);
});

test("a deal of Pilotta that ends in a claim is reviewed under its contract", async () => {
  const table = await tableOfKnownDeals("pilotta", 401);
  const claimIn = ({ actions }: View) => actions.find(({ verb }) => verb === "claim");
  await playUntil(room.host, table, (view) => claimIn(view) !== undefined);
  await playUntil(room.host, table, asked("result"), (view) => claimIn(view) ?? plainMove(view));
  const phone = await room.resume(table, { seats: table.tokens.slice(1, 2) }, STILL);
  await button(phone, "Review the deal").tap();
  await expectHostsReview(phone, table, table.tokens[1]);
  expect(await phone.locator(".review-posted").textContent()).toContain("80");
});
