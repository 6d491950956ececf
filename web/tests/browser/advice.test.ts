import { expect, test } from "vitest";
import { button, dock, gameCard, openMenu, playableCards } from "../fixtures/player";
import { Room } from "../fixtures/room";
import { asked, NAMES, playUntil, seatedTable } from "../fixtures/script";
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
