import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, playableCards, stillness } from "../fixtures/player";
import { Room } from "../fixtures/room";
import { asked, playUntil, seatedTable } from "../fixtures/script";

const room = new Room();

const BUDGET_BYTES = 150_000;
const IDLE_MS = 1_500;

function transfers(page: Page) {
  return page.evaluate(() =>
    [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")].map(
      (entry) => ({
        name: entry.name,
        bytes: (entry as PerformanceResourceTiming).transferSize,
      }),
    ),
  );
}

test.each(["en", "el", "pt"])(
  "from the QR code to a seat takes under 150 KB in %s, all from the host",
  async (locale) => {
    const table = await room.host.openTable();
    const phone = await room.device({ locale });
    // With the page's clock held, nothing that it fetches ahead for the game can slip into the count.
    await phone.addInitScript(() => {
      const wait = window.setTimeout;
      Object.assign(window, { setTimeout: (run: () => void, ms = 0) => (ms < 1_000 ? wait(run, ms) : 0) });
    });
    await phone.goto(`${room.host.url}/t/${table.code}`);
    await phone.getByRole("textbox").fill("Maria");
    await phone.keyboard.press("Enter");
    await phone.locator(".round-table .qr").evaluate((image: HTMLImageElement) => image.decode());
    await phone.evaluate(() => document.fonts.ready);
    expect(await phone.locator("html").getAttribute("lang")).toBe(locale);

    const fetched = await transfers(phone);
    const total = fetched.reduce((sum, { bytes }) => sum + bytes, 0);
    console.info(`${locale}: ${total} bytes to a seat`);
    expect(fetched.filter(({ name }) => name.endsWith(".woff2")).length).toBeGreaterThanOrEqual(2);
    expect(fetched.filter(({ name }) => !name.startsWith(room.host.url) || name.includes("/cards-"))).toEqual(
      [],
    );
    expect(total).toBeLessThan(BUDGET_BYTES);
  },
);

async function phoneOnItsTurn(prompt: string, options = {}) {
  const table = await seatedTable(room.host);
  const { seat } = await playUntil(room.host, table, asked(prompt));
  const phone = await room.resume(table, { seats: table.tokens.slice(seat, seat + 1) }, options);
  await phone.locator('.dock[data-asked="true"]').waitFor();
  await phone.waitForLoadState("networkidle");
  await stillness(phone);
  return phone;
}

/** The paints and frames that Chromium's own trace records while something happens. */
async function framesDuring(page: Page, happening: () => Promise<unknown>): Promise<number> {
  await room.browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline.frame"],
  });
  await happening();
  const { traceEvents }: { traceEvents: { name: string }[] } = JSON.parse(
    String(await room.browser.stopTracing()),
  );
  return traceEvents.filter(({ name }) => ["Paint", "DrawFrame", "FireAnimationFrame"].includes(name)).length;
}

test("an idle view draws no frames", async () => {
  const phone = await phoneOnItsTurn("play");
  const throwCard = async () => {
    await playableCards(phone).first().tap();
    await button(phone, "Take back my move").waitFor();
    await stillness(phone);
    await phone.waitForTimeout(IDLE_MS);
  };
  expect(await framesDuring(phone, throwCard)).toBeGreaterThan(0);
  expect(await framesDuring(phone, () => phone.waitForTimeout(IDLE_MS))).toBe(0);
});

test("with reduced motion a played card is simply there", async () => {
  const phone = await phoneOnItsTurn("play", { reducedMotion: "reduce" });
  const moving = await playableCards(phone)
    .first()
    .evaluate(async (card: HTMLElement) => {
      card.click();
      await new Promise(requestAnimationFrame);
      return {
        thrown: document.querySelectorAll('[data-zone="trick"]').length,
        animations: document.getAnimations().length,
      };
    });
  expect(moving).toEqual({ thrown: 1, animations: 0 });
});

test.each([
  [390, 844],
  [360, 640],
  [844, 390],
])("at %i by %i nothing scrolls and every target is 44 pixels, on the screen", async (width, height) => {
  const phone = await phoneOnItsTurn("bid", { viewport: { width, height }, locale: "el" });
  const boxes = await phone
    .locator("button, input")
    .evaluateAll((targets) => targets.map((target) => target.getBoundingClientRect().toJSON()));
  const tooSmall = ({ left, right, top, bottom }: DOMRect) =>
    Math.min(right, width) - Math.max(left, 0) < 43.9 || Math.min(bottom, height) - Math.max(top, 0) < 43.9;
  expect(boxes.length).toBeGreaterThan(16);
  expect(boxes.filter(tooSmall)).toEqual([]);
  const overflow = await phone
    .locator("html, .dock")
    .evaluateAll((all) =>
      all.map((box) => box.scrollHeight - box.clientHeight + box.scrollWidth - box.clientWidth),
    );
  expect(overflow).toEqual([0, 0]);
});
