// What makers' games use and the bundled ones do not: hidden dice, cards in grids, and sheets by seat.
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import type { TableSetup } from "../../src/host/http";
import { TV } from "../fixtures/browser";
import { button, dock } from "../fixtures/player";
import { Room } from "../fixtures/room";
import { NAMES, playUntil, seatedTable } from "../fixtures/script";
import { chooseView, sceneAtRest } from "../fixtures/views";

const folder = mkdtempSync(join(tmpdir(), "feltwork-games-"));
cpSync("tests/fixtures/games", folder, { recursive: true });
cpSync("../templates/pairs", join(folder, "pairs"), { recursive: true });
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const room = new Room({ hostFlags: ["--games", folder] });

const STILL = { reducedMotion: "reduce" } as const;
const FINGER_PX = 44;

const targets = (page: Page) => page.getByRole("group", { name: "On the table" }).getByRole("button");
const faceUp = (page: Page) => page.locator('.piece[data-kind="card"][data-up="true"]');

/** A table, and the phone of the player who is asked first. */
async function opened(game: string, seats: number, options = {}, pace: TableSetup["pace"] = "instant") {
  const table = await seatedTable(room.host, NAMES.slice(0, seats), { game, seats, options, pace });
  const { seat } = await playUntil(room.host, table, ({ actions }) => actions.length > 0);
  const phone = await room.resume(table, { seats: table.tokens.slice(seat, seat + 1) }, STILL);
  await dock(phone).waitFor();
  return { phone, watch: () => room.visit(`/t/${table.code}/screen`, { ...TV, ...STILL }) };
}

test("cards on squares are large enough to tap, and turn over, flat and in 3D", async () => {
  const { phone, watch } = await opened("pairs", 4, {}, "slow");
  await expect.poll(() => targets(phone).count()).toBe(16);
  expect((await targets(phone).first().boundingBox())?.width).toBeGreaterThan(FINGER_PX);
  await targets(phone).nth(5).tap();
  await expect.poll(() => faceUp(phone).count()).toBe(1);
  const screen = await watch();
  await expect.poll(() => faceUp(screen).count()).toBe(1);

  await chooseView(phone, "3D");
  await sceneAtRest(phone);
  // Two that differ are turned back after a look, so the wait starts before the tap.
  await Promise.all([faceUp(screen).nth(1).waitFor(), targets(phone).first().tap()]);
});

test("a card in a face-down grid asks what is meant, is shown, and a match with no winner is drawn", async () => {
  const { phone } = await opened("spread", 2);
  await targets(phone).nth(6).tap();
  await button(phone.getByRole("dialog"), "Turn over").tap();
  await expect.poll(() => faceUp(phone).count()).toBe(1);
  await chooseView(phone, "3D");
  await sceneAtRest(phone);
  await targets(phone).first().tap();
  await button(phone.getByRole("dialog"), "Give up").tap();
  await phone.locator(".outcome", { hasText: /draw/i }).waitFor();
});

test("another's dice are blank until shown, and a move's two choices are named", async () => {
  const { phone, watch } = await opened("bluff", 2);
  const read = (page: Page) => page.getByRole("img", { name: /: Die \d$/ }).count();
  await expect.poll(() => read(phone)).toBe(5);
  expect(await phone.locator(".choice-field > span").allTextContents()).toEqual(
    expect.arrayContaining(["Many", "Face"]),
  );
  const screen = await watch();
  await expect.poll(() => screen.getByRole("img", { name: /: Die\D*$/ }).count()).toBe(10);
  await phone.getByRole("radiogroup", { name: "Face" }).getByRole("radio", { name: "4" }).tap();
  await button(dock(phone), "Bid: face 4, many 1").tap();
  await expect.poll(() => read(screen)).toBe(10);
});

test("a game that scores by seat names its numbers in full, and offers only what it has", async () => {
  const { phone, watch } = await opened("tally", 4, { target: 50 });
  await button(phone, "Last trick").waitFor();
  expect(await phone.locator('.piece[data-zone="last_trick"][data-up="true"]').count()).toBe(0);
  const cut = (words: Element[]) => words.filter((word) => word.scrollWidth > word.clientWidth).length;
  expect(await phone.locator(".counter-word").evaluateAll(cut)).toBe(0);

  await phone.locator(".score-button").tap();
  await phone.getByRole("dialog").getByText("Hand 2").waitFor();
  expect(await phone.getByRole("dialog").textContent()).not.toContain("Tap a deal");
  await phone.keyboard.press("Escape");
  await button(phone, "Menu").tap();
  await button(phone, "How to play").tap();
  await phone.getByText("At 50, the lowest score wins.").waitFor();

  const screen = await watch();
  await screen
    .locator(".nameplate")
    .getByText(/^Score: \d+$/)
    .first()
    .waitFor();
});
