import { expect, test } from "vitest";
import { seatsOf } from "../../src/world/people";
import { sidesOf } from "../../src/world/scores";
import type { View } from "../../src/world/view";
import { middleOfButton } from "../fixtures/arena";
import { TV } from "../fixtures/browser";
import {
  button,
  type dock,
  dragCard,
  facesInPage,
  flick,
  hand,
  namesOf,
  openMenu,
  playableCards,
  refusedCards,
  sitDown,
} from "../fixtures/player";
import { Room } from "../fixtures/room";
import { asked, NAMES, playUntil, type SeatedTable, seatedTable } from "../fixtures/script";

const room = new Room();

const phoneOf = (table: SeatedTable, seat: number) =>
  room.resume(table, { seats: table.tokens.slice(seat, seat + 1) });

test("a refused card says why, a short drag cancels, and a throw plays", async () => {
  const table = await seatedTable(room.host);
  const mustChoose = (view: View) => asked("play")(view) && Object.keys(view.refusals).length > 0;
  const { seat, version } = await playUntil(room.host, table, mustChoose);
  const phone = await phoneOf(table, seat);
  await playableCards(phone).first().waitFor();
  const before = await namesOf(hand(phone));

  await refusedCards(phone).first().tap({ force: true });
  await phone
    .getByRole("status")
    .getByText(/you must/i)
    .waitFor();
  await dragCard(playableCards(phone).first(), 25);
  await phone.locator('[data-tone="held"]').waitFor({ state: "detached" });
  expect(await namesOf(hand(phone))).toEqual(before);
  expect((await room.host.view(table)).version).toBe(version);

  await dragCard(playableCards(phone).first(), 150);
  await expect.poll(async () => (await room.host.view(table)).version).toBeGreaterThan(version);
  await expect.poll(() => hand(phone).count()).toBe(before.length - 1);
});

test("a tap just after a flick across the hand is not lost", async () => {
  const table = await seatedTable(room.host);
  const phone = await phoneOf(table, 0);
  const { x = 0, y = 0, height = 0 } = (await hand(phone).first().boundingBox()) ?? {};
  await flick(phone, [x + 10, y + height / 2], 200);
  await phone.touchscreen.tap(...(await middleOfButton(phone, "Menu")));
  await phone.getByRole("dialog", { name: "Menu" }).waitFor();
});

/** A card is played, and its player asks to have it back. */
async function undoVote() {
  const table = await seatedTable(room.host);
  const { seat } = await playUntil(room.host, table, asked("play"));
  const [asker, voter] = [await phoneOf(table, seat), await phoneOf(table, (seat + 1) % 4)];
  await playableCards(asker).first().tap();
  await expect.poll(() => facesInPage(voter, "trick")).toHaveLength(1);
  await button(asker, "Take back my move").tap();
  await voter.getByRole("heading", { name: `${NAMES[seat]} asks to take back a move` }).waitFor();
  return { table, seat, asker, voter };
}

test("one refusal leaves a card on the table for good", async () => {
  const { asker, voter } = await undoVote();
  await button(voter, "Refuse").tap();
  await asker.getByRole("status").getByText("The move stands").waitFor();
  expect(await facesInPage(voter, "trick")).toHaveLength(1);
  expect(await button(asker, "Take back my move").count()).toBe(0);
});

test("a card goes back to its hand when everyone allows it", async () => {
  const { table, seat, asker, voter } = await undoVote();
  await button(voter, "Allow it").tap();
  for (const other of [2, 3])
    await room.host.command(table, table.tokens[(seat + other) % 4] ?? "", { command: "vote", agree: true });
  await expect.poll(() => hand(asker).count()).toBe(8);
  await expect.poll(() => facesInPage(voter, "trick")).toEqual([]);
});

/** The phone of a seat that is offered this verb. Not every match has one, so this may play several. */
async function offered(verb: string, options: Record<string, number>) {
  const isOffered = (view: View) => view.actions.some((action) => action.verb === verb);
  for (;;) {
    const table = await seatedTable(room.host, NAMES, { options });
    const view = await playUntil(room.host, table, (each) => isOffered(each) || each.status === "over");
    if (isOffered(view)) return { table, phone: await phoneOf(table, view.seat) };
  }
}

test("a sure claim ends the deal in one tap", async () => {
  const { phone } = await offered("claim", {});
  await button(phone, "Claim the rest").tap();
  await button(phone, /^(Next deal|Rematch)$/).waitFor();
  await expect.poll(() => hand(phone).count()).toBe(0);
});

test("declarations that must be shown by hand reach the other screens", async () => {
  const { table, phone } = await offered("show", { must_show: 1 });
  const screen = await room.visit(`/t/${table.code}/screen`, TV);
  await screen.locator('.piece[data-zone="hand"]').first().waitFor();
  expect(await facesInPage(screen, "hand")).toEqual([]);
  await button(phone, "Show declarations").tap();
  await expect.poll(async () => (await facesInPage(screen, "hand")).length).toBeGreaterThanOrEqual(2);
});

test("a bid and a card can be played with the keyboard alone", async () => {
  const table = await seatedTable(room.host);
  const { seat } = await playUntil(room.host, table, asked("bid"));
  const page = await room.resume(
    table,
    { seats: table.tokens.slice(seat, seat + 1) },
    { hasTouch: false, isMobile: false },
  );
  async function tabTo(target: ReturnType<typeof dock>) {
    await target.waitFor();
    for (let presses = 0; presses < 30; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press("Tab");
    }
    throw new Error("The keyboard never reached it");
  }

  await tabTo(page.getByRole("radio", { checked: true }));
  await page.keyboard.press("ArrowRight");
  await tabTo(button(page, "More"));
  await page.keyboard.press("Space");
  await tabTo(button(page, /^Bid 90/));
  await page.keyboard.press("Enter");
  await page.locator(".notice", { hasText: "90" }).waitFor();

  await playUntil(room.host, table, asked("play"));
  await tabTo(playableCards(page).first());
  await page.keyboard.press("ArrowRight");
  const [, second] = await namesOf(hand(page));
  await page.keyboard.press("Enter");
  await page.getByRole("log").getByText(`${NAMES[seat]} plays ${second}`).waitFor({ state: "attached" });
  expect(await hand(page).count()).toBe(7);
});

test("a contract that was bid aloud is entered on one phone and corrected on another", async () => {
  const table = await seatedTable(room.host, NAMES, { options: { aloud: 1 } });
  const writer = await phoneOf(table, 0);
  await writer.getByRole("radio", { name: "clubs" }).tap();
  await writer.getByRole("radio", { name: "Moons" }).tap();
  await button(writer, "More").tap();
  await button(writer, "Enter 90 clubs").tap();
  await writer
    .locator(".notice", { hasText: /90.*Moons/ })
    .getByRole("img", { name: "clubs" })
    .waitFor();

  const { seat } = await playUntil(room.host, table, (view) => view.asides.length > 0);
  const corrector = await phoneOf(table, seat);
  await button(corrector, "Put something right").tap();
  await button(corrector, "More").first().tap();
  await button(corrector, "Correct the contract").tap();
  await expect.poll(() => writer.locator(".notice").textContent()).toMatch(/100.*Moons/);
});

test("an owner without a seat pauses, lets a bot stand in and frees a seat for a newcomer", async () => {
  const table = await seatedTable(room.host);
  const seat = ((await playUntil(room.host, table, asked("bid"))).seat + 2) % 4;
  const [owner, player] = [
    await room.resume(table, { owner: table.owner, seats: [] }),
    await phoneOf(table, seat),
  ];
  await openMenu(owner, "Pause");
  await player.getByRole("heading", { name: "The table is paused" }).waitFor();
  await button(owner, "Carry on").tap();
  const cards = await namesOf(hand(player));

  await openMenu(owner, "Players");
  const row = owner.getByRole("dialog").getByRole("listitem", { name: NAMES[seat] });
  await button(row, "Let a bot play").tap();
  await button(player, "I’m back").tap();
  await expect.poll(async () => seatsOf(await room.host.view(table))[seat]?.standIn).toBe(false);

  await button(row, "Free the seat").tap();
  await button(row, "Yes, free it").tap();
  await player.getByText("The seat is no longer on this device").waitFor();
  await player.getByLabel("Your name").waitFor();
  expect(await facesInPage(player, "hand")).toEqual([]);
  const newcomer = await room.visit(`/t/${table.code}`);
  await sitDown(newcomer, "Eleni");
  await expect.poll(() => namesOf(hand(newcomer))).toEqual(cards);
});

test("a turn's clock counts down", async () => {
  const table = await seatedTable(room.host, NAMES, { timer: 60 });
  const phone = await phoneOf(table, 0);
  const seconds = async () => Number(await phone.getByRole("timer").textContent());
  const first = await seconds();
  expect(first).toBeLessThanOrEqual(60);
  await expect.poll(seconds).toBeLessThan(first);
});

test("a finished match shows its winners, replays step by step from the home page, and is rematched", async () => {
  const table = await seatedTable(room.host, ["Andreas"]);
  const over = await playUntil(room.host, table, ({ status }) => status === "over");
  const totals = sidesOf(over).map(({ score }) => score);
  const phone = await phoneOf(table, 0);
  await phone
    .getByRole("heading", { name: totals.indexOf(Math.max(...totals)) === 0 ? "Suns" : "Moons" })
    .waitFor();

  await phone.goto(room.host.url);
  await phone.getByRole("link", { name: /Andreas.*Replay/ }).tap();
  await expect.poll(() => facesInPage(phone, "hand")).toHaveLength(8);
  const caption = phone.locator(".transport p");
  await button(phone, "Step forward").tap();
  expect(await caption.textContent()).toMatch(/bids|passes/);
  await button(phone, "Step back").tap();
  expect(await caption.textContent()).toBe("The cards are dealt");
  await phone.getByRole("slider").press("End");
  expect(await phone.locator(".outcome tfoot td").allTextContents()).toEqual(totals.map(String));

  await phone.goto(`${room.host.url}/t/${table.code}`);
  await button(phone, "Rematch").tap();
  await phone.waitForURL((url) => !url.pathname.includes(table.code));
  await expect.poll(() => hand(phone).count()).toBe(8);
});
