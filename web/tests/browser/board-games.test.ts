// Counter and Caves & Creatures, on a phone.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { View } from "../../src/world/view";
import { button, dock } from "../fixtures/player";
import { Room } from "../fixtures/room";
import { NAMES, playUntil, seatedTable } from "../fixtures/script";
import { boldMove, placeOf, plainAttack } from "../fixtures/skirmish";

const room = new Room();

const STILL = { reducedMotion: "reduce" } as const;
const LEAST_SQUARE_PX = 34;

const onTable = (page: Page) => page.getByRole("group", { name: "On the table" });

test("in Counter a held die stays through a throw, and a box scores what it showed", async () => {
  const table = await seatedTable(room.host, NAMES.slice(0, 1), {
    game: "counter",
    seats: 1,
    pace: "instant",
  });
  const phone = await room.resume(table, { seats: table.tokens }, STILL);
  await button(dock(phone), "Throw").tap();
  const die = button(onTable(phone), /Die \d/).first();
  const name = await die.getAttribute("aria-label");
  await die.tap();
  await button(onTable(phone), `${name}, held`).waitFor();
  await button(dock(phone), "Throw again (2 left)").tap();
  await button(dock(phone), "Throw again (1 left)").waitFor();
  expect(await die.getAttribute("aria-label")).toBe(`${name}, held`);

  const chance = button(onTable(phone), "Chance");
  const points = (await chance.getAttribute("title"))?.replace("Score ", "");
  expect(await phone.locator(".game-board text").last().textContent()).toBe(`+${points}`);
  await chance.press("Enter");
  await phone.locator(".score-button strong", { hasText: points }).waitFor();
});

test("in Caves & Creatures a creature shows its reach, sight and numbers, and its attack is explained", async () => {
  const table = await seatedTable(room.host, NAMES.slice(0, 2), { game: "caves", seats: 2, pace: "instant" });
  const view = await playUntil(room.host, table, (now) => plainAttack(now) !== undefined, boldMove);
  const phone = await room.resume(table, { seats: table.tokens.slice(view.seat, view.seat + 1) }, STILL);
  const { piece, square, needs } = plainAttack(view) ?? {};
  const foe = button(onTable(phone), placeOf(view, square));

  await foe.tap();
  await phone
    .locator(".inspection", { hasText: `(${NAMES[1 - view.seat]})` })
    .getByText("Armour")
    .waitFor();
  await button(onTable(phone), placeOf(view, piece)).tap();
  const walks = view.actions.filter((action) => action.verb === "walk" && action.piece === piece);
  await expect.poll(() => phone.locator('button[data-kind="square"]').count()).toBe(walks.length);
  expect(await phone.locator(".sights-shade").getAttribute("d")).toMatch(/^M/);
  expect(await phone.locator(".sights-lines").getAttribute("d")).toMatch(/^M/);
  expect(await foe.last().getAttribute("data-mark")).toBe(`${needs}+`);
  expect((await foe.last().boundingBox())?.width).toBeGreaterThan(LEAST_SQUARE_PX);

  await foe.last().tap();
  await phone.getByRole("heading", { name: `You need ${needs} or more` }).waitFor();
  await button(dock(phone), "Roll the die").tap();
  await phone.locator(".story li", { hasText: /^\d+ \+ \d+.* against \d+.*: / }).waitFor();
});

test("in Caves & Creatures a tap on a friend who could be warded or chosen asks which is meant", async () => {
  const table = await seatedTable(room.host, NAMES.slice(0, 2), { game: "caves", seats: 2, pace: "instant" });
  const aidIn = ({ actions }: View) => actions.find(({ verb }) => verb === "aid");
  const view = await playUntil(room.host, table, (now) => aidIn(now) !== undefined, boldMove);
  const phone = await room.resume(table, { seats: table.tokens.slice(view.seat, view.seat + 1) }, STILL);
  const caster = button(onTable(phone), placeOf(view, aidIn(view)?.piece));
  const friend = button(onTable(phone), placeOf(view, aidIn(view)?.square)).last();

  await caster.tap();
  await friend.tap();
  await button(phone, "Choose this creature instead").tap();
  await expect.poll(() => friend.getAttribute("aria-pressed")).toBe("true");
  await caster.tap();
  await friend.tap();
  await button(phone, "Cast a spell on this friend").tap();
  await button(dock(phone), "Cast: Ward").waitFor();
});

test("the shared screen gives the cave most of its height, and clips neither instruction nor goal", async () => {
  const setup = { game: "caves", seats: 2, options: { keeper: 1 } };
  const table = await seatedTable(room.host, NAMES.slice(0, 1), setup);
  const viewport = { width: 1920, height: 1080 };
  const screen = await room.resume(table, { seats: [] }, { ...STILL, viewport, isMobile: false });
  await screen.goto(`${screen.url()}/screen`);
  await screen.locator(".briefing", { hasText: "Tap a creature (1 of 2)" }).waitFor();
  await screen.locator(".nameplate", { hasText: "Keeper" }).waitFor();
  expect((await screen.locator(".game-board").boundingBox())?.height).toBeGreaterThan(0.75 * viewport.height);
  const clipped = await screen
    .locator(".briefing span, .notice")
    .evaluateAll((lines) =>
      lines.filter((line) => line.scrollWidth > line.clientWidth).map((line) => line.textContent),
    );
  expect(clipped).toEqual([]);
});
