// What a player needs stays in sight: on small screens, in large print, and through mishaps.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { TV } from "../fixtures/browser";
import { button, stillness } from "../fixtures/player";
import { Room } from "../fixtures/room";
import { asked, NAMES, playUntil, type SeatedTable, seatedTable } from "../fixtures/script";

const room = new Room();

const teams = ["Οι Αετοί της Λευκωσίας", "Os Leões de Lisboa Velha"];
const SIZES = [
  { width: 360, height: 640 },
  { width: 844, height: 390 },
  { width: 844, height: 340 },
];

async function inLargeGreek(table: SeatedTable, seat: number): Promise<Page> {
  const kept = {
    keys: { [table.code]: { seats: [table.tokens[seat]] } },
    settings: { language: "el", largePrint: true },
  };
  const localStorage = Object.entries(kept).map(([name, value]) => ({
    name: `feltwork.${name}`,
    value: JSON.stringify(value),
  }));
  const storageState = { cookies: [], origins: [{ origin: room.host.url, localStorage }] };
  const phone = await room.visit(`/t/${table.code}`, { storageState, reducedMotion: "reduce" });
  await phone.locator(".choices").waitFor();
  await phone.evaluate(() => document.fonts.ready);
  return phone;
}

/** The text of each such element whose top or bottom edge is covered, or scrolled away. */
function outOfSight(page: Page, selector: string): Promise<(string | null)[]> {
  return page.locator(selector).evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { x, width, top, bottom } = element.getBoundingClientRect();
        return [top + 4, bottom - 4].some(
          (y) => !element.contains(document.elementFromPoint(x + width / 2, y)),
        );
      })
      .map(({ textContent }) => textContent),
  );
}

async function expectInSight(phone: Page, selector: string, sizes = SIZES) {
  for (const size of sizes) {
    await phone.setViewportSize(size);
    await expect.poll(() => outOfSight(phone, selector), { message: JSON.stringify(size) }).toEqual([]);
  }
}

const CONTROLS = ".top-bar button, .notice, .dock button, .dock label";

test("in large print the form for bidding aloud is all in sight, and so is the bar", async () => {
  const table = await seatedTable(room.host, NAMES, { teams, options: { aloud: 1 } });
  await expectInSight(await inLargeGreek(table, 0), CONTROLS);
});

test("in large print a bidder sees the standing bid", async () => {
  const table = await seatedTable(room.host, NAMES, { teams });
  const outbidding = await playUntil(
    room.host,
    table,
    (view) => asked("bid")(view) && !view.actions.some(({ points }) => points === 80),
  );
  const phone = await inLargeGreek(table, outbidding.seat);
  await phone.locator(".notice").waitFor();
  await expectInSight(phone, CONTROLS);
});

test("in large print a deal's result is in sight down to its total", async () => {
  const table = await seatedTable(room.host, NAMES, { teams });
  const { seat } = await playUntil(room.host, table, asked("result"));
  const phone = await inLargeGreek(table, seat);
  await phone.locator(".outcome tfoot").waitFor();
  await expectInSight(phone, `${CONTROLS}, .outcome tfoot`, SIZES.slice(0, 2));
});

test("a long chat message shows as two lines, and not over the chat itself", async () => {
  const table = await seatedTable(room.host);
  const phone = await room.resume(table, { seats: table.tokens.slice(0, 1) });
  await phone.locator(".dock").waitFor();
  await stillness(phone);
  await phone.clock.install();
  await phone.clock.pauseAt(Date.now() + 60_000);
  await room.host.command(table, table.tokens[1] ?? "", { command: "chat", message: "Well ".repeat(50) });
  const toast = phone.locator(".toast", { hasText: "Well" });
  await expect.poll(() => phone.clock.runFor(50).then(() => toast.count()), { timeout: 20_000 }).toBe(1);
  expect((await toast.boundingBox())?.height).toBeLessThan(80);
  await phone.getByRole("button", { name: /^Chat/ }).dispatchEvent("click");
  await toast.first().waitFor({ state: "detached" });
});

test("a name of spaces is no name", async () => {
  const phone = await room.visit(`/t/${(await room.host.openTable()).code}`);
  const field = phone.getByRole("textbox");
  await field.fill("   ");
  expect(await field.evaluate((input: HTMLInputElement) => input.validity.valueMissing)).toBe(true);
});

test("the shared screen fetches its panels before they are wanted", async () => {
  const screen = await room.device(TV);
  const fetched = screen.waitForResponse(/\/Panels-.*\.js$/);
  await screen.goto(`${room.host.url}/t/${(await room.host.openTable()).code}/screen`);
  expect((await fetched).ok()).toBe(true);
});

test("a page whose code did not arrive offers to load the same page again", async () => {
  const screen = await room.device(TV);
  await screen.route(/\/ScreenPage-.*\.js$/, (route) => route.abort());
  await screen.goto(`${room.host.url}/t/${(await room.host.openTable()).code}/screen`);
  await button(screen, "Reload").waitFor();
  await screen.unrouteAll();
  await button(screen, "Reload").click();
  await screen.locator(".screen-lobby").waitFor();
});

test("the shared screen keeps its mat and its switches through a rematch and a reload", async () => {
  const table = await seatedTable(room.host, NAMES, { options: { target: 151 } });
  await playUntil(room.host, table, ({ status }) => status === "over");
  const screen = await room.visit(`/t/${table.code}/screen`, {
    ...TV,
    viewport: { width: 960, height: 600 },
  });
  const tools = screen.locator(".screen-tools button");
  await tools.nth(1).click();
  const upright = await tools.nth(1).getAttribute("aria-label");
  await button(screen, "View").click();
  await button(screen, /^3D/).click();
  await button(screen, "Show the mat for AR").click();

  await room.host.command(table, table.owner, { command: "rematch" });
  await screen.waitForURL((url) => !url.pathname.includes(table.code));
  await screen.locator(".screen-mat").waitFor();
  await screen.reload();
  await screen.locator(".screen-mat button").click();
  await screen.locator('.board[data-mode="3d"]').waitFor();
  expect(await tools.nth(1).getAttribute("aria-label")).toBe(upright);
});
