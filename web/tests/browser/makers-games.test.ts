// Games from a maker's folder: played with no texts, and changed while a table is running.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { findAll } from "../../src/world/tree";
import { button, dock, gameCard } from "../fixtures/player";
import { Room } from "../fixtures/room";
import { type SeatedTable, seatedTable } from "../fixtures/script";
import { chooseView, sceneAtRest } from "../fixtures/views";

const folder = mkdtempSync(join(tmpdir(), "feltwork-games-"));
for (const template of ["board", "dice"])
  cpSync(`../templates/${template}`, join(folder, template), {
    recursive: true,
    filter: (path) => !path.endsWith("texts"),
  });
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const room = new Room({ hostFlags: ["--games", folder] });

const STILL = { reducedMotion: "reduce" } as const;
const DICE = { game: "push-your-luck", seats: 2 };
const DICE_RULES = readFileSync(join(folder, "dice/game.xml"), "utf8");

const onTable = (page: Page) => page.getByRole("group", { name: "On the table" });
const phoneOf = (table: SeatedTable, seat: number, owner?: string) =>
  room.resume(table, { owner, seats: table.tokens.slice(seat, seat + 1) }, STILL);

function saveDiceRules(from: string, to: string): void {
  expect(DICE_RULES).toContain(from);
  writeFileSync(join(folder, "dice/game.xml"), DICE_RULES.replaceAll(from, to));
}

test("a pawn is walked by touch, flat and in 3D, and by keyboard", async () => {
  const table = await seatedTable(room.host, ["Andreas"], { game: "treasure-hunt", seats: 2 });
  const phone = await phoneOf(table, 0);
  const pawnAt = (square: string) => button(onTable(phone), `${square}: Pawn (Andreas)`);
  await pawnAt("D7").tap();
  await phone.getByRole("heading", { name: "Now tap a square" }).waitFor();
  await button(onTable(phone), "C7").tap();
  await phone.locator(".story", { hasText: "Pawn (Andreas) to C7" }).waitFor();

  await pawnAt("C7").press("Enter");
  await phone.keyboard.press("ArrowLeft");
  await phone.keyboard.press("Enter");
  await pawnAt("B7").waitFor();

  await chooseView(phone, "3D");
  await sceneAtRest(phone);
  await pawnAt("B7").tap();
  await button(onTable(phone), "B6, Coin").tap();
  await expect.poll(() => phone.locator(".team-score").first().textContent()).toBe("Andreas 1");
});

test("one player opens a dice game by its name, and rolls by tapping the tray", async () => {
  const phone = await room.visit("/", STILL);
  await button(gameCard(phone, "Push Your Luck"), "Open a table").tap();
  await phone.getByLabel("Your name").fill("Andreas");
  await phone.getByRole("radiogroup", { name: "Players" }).getByRole("radio", { name: "1" }).tap();
  await phone.getByRole("radiogroup", { name: "Target" }).waitFor();
  await button(phone.getByRole("dialog"), "Open a table").tap();
  await button(phone, "Start the match").tap();
  await phone.getByRole("heading", { name: "Your turn" }).waitFor();
  await button(onTable(phone), "Tray").tap();

  await phone.locator(".story", { hasText: "The dice show" }).waitFor();
  const dice = findAll((await room.host.view({ code: phone.url().slice(-6) })).world.game, "die");
  const shown = await phone
    .getByRole("img", { name: /^Tray: / })
    .evaluateAll((all) => all.map((die) => die.ariaLabel));
  expect(shown).toEqual(dice.map(({ pips }) => `Tray: Die ${pips}`));
});

test("the owner declines one saved change and accepts the next, and every seat is told", async () => {
  const table = await seatedTable(room.host, ["Andreas", "Beatriz"], DICE);
  const [owner, guest] = [await phoneOf(table, 0, table.owner), await phoneOf(table, 1)];
  await button(dock(owner), "Roll").waitFor();

  saveDiceRules('verb="roll"', 'verb="hurl"');
  await button(owner, "Keep the old rules").tap();
  await button(owner, "Keep the old rules").waitFor({ state: "detached" });
  expect(await button(dock(owner), "Roll").count()).toBe(1);

  mkdirSync(join(folder, "dice/texts"));
  writeFileSync(join(folder, "dice/texts/en.json"), JSON.stringify({ "action.toss": "Toss them high" }));
  saveDiceRules('verb="roll"', 'verb="toss"');
  await button(owner, "Use the new rules").waitFor();
  expect(await button(guest, "Use the new rules").count()).toBe(0);
  await button(owner, "Use the new rules").tap();
  await guest.getByRole("log").getByText("The rules have changed").waitFor({ state: "attached" });
  await button(dock(owner), "Toss them high").waitFor();
});

test("rules that cannot take over say why, and can be given up", async () => {
  const table = await seatedTable(room.host, ["Andreas", "Beatriz"], DICE);
  const owner = await phoneOf(table, 0, table.owner);
  await dock(owner).waitFor();
  saveDiceRules('"choose"', '"ponder"');
  await button(owner, "Use the new rules").tap();
  const note = owner.getByRole("alert", { name: "The new rules have to wait" });
  await expect.poll(() => note.textContent()).toContain("choose");
  await button(note, "Keep the old rules").tap();
  await note.waitFor({ state: "detached" });
});

test("rules accepted in the lobby are played, and a move on which they fail names the place", async () => {
  const table = await room.host.openTable(DICE);
  const phone = await room.resume(
    table,
    { owner: table.owner, seats: [await room.host.seat(table, "Andreas")] },
    STILL,
  );
  await phone.locator(".lobby").waitFor();
  saveDiceRules('worth="15"', 'do="(UPDATE WHO score [DIV 1 (WHO score)])"');

  await button(phone, "Use the new rules").tap();
  await button(phone, "Start with a bot").tap();
  await button(dock(phone), "Roll").tap();
  await phone.locator(".toast", { hasText: /game\.xml:\d+:\d+: / }).waitFor();

  const watcher = await room.visit(`/t/${table.code}/screen`, STILL);
  await room.host.command(table, table.owner, { command: "stand_in", seat: 0 });
  const fault = watcher.getByRole("alert", { name: "The game’s rules have a fault" });
  await expect.poll(() => fault.textContent()).toMatch(/game\.xml:\d+:\d+: /);
});
