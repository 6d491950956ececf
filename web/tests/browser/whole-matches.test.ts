// The games that have no code of their own, from the home page to the last card, by touch.
import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { promptOf } from "../../src/world/people";
import { findAll, numberOf, seatsIn } from "../../src/world/tree";
import type { View } from "../../src/world/view";
import { zonesOf } from "../../src/world/zones";
import { TV } from "../fixtures/browser";
import {
  button,
  dock,
  facesInPage,
  gameCard,
  hand,
  hurry,
  openMenu,
  playableCards,
  refusedCards,
} from "../fixtures/player";
import { Room } from "../fixtures/room";
import { asked, playUntil, seatedTable } from "../fixtures/script";

const room = new Room();

const STILL = { reducedMotion: "reduce" } as const;
const NAMES = ["Guest", "Basil", "Clover"];

interface Match {
  code: string;
  token: string;
  phone: Page;
  screen: Page;
}

/** A phone against two bots that take no time, with a shared screen watching. */
async function againstBots(game: string): Promise<Match> {
  const phone = await room.visit("/", STILL);
  await hurry(phone);
  await button(gameCard(phone, game), "Play against bots").tap();
  await phone.getByRole("radio", { name: "3" }).tap();
  await button(phone, "Start the game").tap();
  await phone.waitForURL(/\/t\/[A-Z]{6}$/);
  const code = phone.url().slice(-6);
  const { owner, seats } = await phone.evaluate(
    (key) => JSON.parse(localStorage["feltwork.keys"])[key],
    code,
  );
  await room.host.command({ code, owner }, owner, { command: "configure", pace: "instant", level: "easy" });
  const screen = await room.visit(`/t/${code}/screen`, {
    ...TV,
    ...STILL,
    viewport: { width: 960, height: 540 },
  });
  await hurry(screen);
  return { code, token: seats[0], phone, screen };
}

/** Answers each question that is put to the phone, and then checks that both pages name the winner. */
async function playOut(
  { code, token, phone, screen }: Match,
  answer: (view: View) => Promise<void>,
): Promise<View> {
  let view = await room.host.view({ code }, token);
  while (view.status !== "over") {
    if (view.actions.length > 0) await answer(view);
    view = await room.host.call(`tables/${code}/view?after=${view.version}`, token);
  }
  const [winner = -1] = seatsIn(numberOf(view.world.game, "winners"));
  for (const page of [phone, screen])
    await expect.poll(() => page.locator(".outcome h2").textContent()).toBe(NAMES[winner]);
  return view;
}

const onTable = (page: Page, name: string): Locator =>
  button(page.getByRole("group", { name: "On the table" }), name);

test("a whole match of Eights", async () => {
  const match = await againstBots("Eights");
  const { phone, screen } = match;
  await expect.poll(() => hand(phone).count()).toBeGreaterThanOrEqual(5);
  expect(await facesInPage(screen, "hand")).toEqual([]);

  const over = await playOut(match, async ({ actions: [action] }) => {
    if (action?.verb === "play") await playableCards(phone).first().tap();
    else if (action?.verb === "draw") await onTable(phone, "Stock").tap();
    else await button(dock(phone), action?.verb === "name" ? "hearts" : "Pass").tap();
  });
  const top = zonesOf(over)
    .find(({ name }) => name === "discards")
    ?.pieces.at(-1);
  expect(await facesInPage(screen, "discards")).toContain(top?.face);
  expect(await screen.getByRole("img", { name: /^Discards: / }).count()).toBe(1);
  expect(await screen.locator(".story").textContent()).toMatch(/ plays \w+ of /);
});

test("a card that does not fit says why", async () => {
  const table = await seatedTable(room.host, ["Andreas", "Beatriz"], { game: "eights", seats: 2 });
  const { seat } = await playUntil(room.host, table, (view) => Object.keys(view.refusals).length > 0);
  const phone = await room.resume(table, { seats: table.tokens.slice(seat, seat + 1) }, STILL);
  await refusedCards(phone).first().tap({ force: true });
  await phone.locator(".toast", { hasText: "Match the suit or the rank" }).waitFor();
});

test("a whole match of Courtiers, and its replay", async () => {
  const match = await againstBots("Courtiers");
  const { phone, screen } = match;

  const over = await playOut(match, async (view) => {
    const verbs = view.actions.map(({ verb }) => verb);
    if (view.actions.some(({ piece }) => piece)) return playableCards(phone).first().tap();
    if (promptOf(view)?.name !== "act") return button(dock(phone), "Allow it").tap();
    if (!verbs.includes("overthrow")) return button(dock(phone), "Tax").tap();
    await button(dock(phone), "Overthrow").tap();
    if (verbs.filter((verb) => verb === "overthrow").length > 1) await button(dock(phone), "Basil").tap();
  });
  const lost = zonesOf(over).flatMap(({ name, pieces }) => (name === "lost" ? pieces : []));
  expect(await screen.getByRole("img", { name: /^Lost \(\w+\): [A-Z]/ }).count()).toBe(lost.length);
  expect(await screen.locator('.seat-spot[data-out="true"]').count()).toBe(2);
  expect(await phone.locator(".story li").last().textContent()).toMatch(/ is out$/);

  await phone.getByRole("link", { name: "Replay" }).tap();
  await phone.getByRole("slider").press("End");
  expect(await phone.locator(".story li").last().textContent()).toMatch(/ is out$/);
});

test("among six, every move is in sight and explained, and a rival is chosen by their name", async () => {
  const names = ["Andreas", "Beatriz", "Chloe", "Dinos", "Eleni", "Filipa"];
  const table = await seatedTable(room.host, names, { game: "courtiers", seats: 6 });
  const rich = (view: View) => asked("act")(view) && view.actions.some(({ verb }) => verb === "overthrow");
  const { seat } = await playUntil(room.host, table, rich);
  const phone = await room.resume(table, { seats: table.tokens.slice(seat, seat + 1) }, STILL);
  await button(dock(phone), "Steal").waitFor();
  expect(await phone.locator(".choices small").count()).toBe(7);
  for (const size of [
    { width: 844, height: 390 },
    { width: 390, height: 844 },
  ]) {
    await phone.setViewportSize(size);
    const hidden = ({ scrollHeight, clientHeight }: Element) => scrollHeight - clientHeight;
    await expect.poll(() => dock(phone).evaluate(hidden)).toBe(0);
  }

  const rival = (seat + 2) % names.length;
  await button(dock(phone), "Steal").tap();
  await button(phone.getByRole("list", { name: "Players" }), names[rival] ?? "").tap();
  await phone.locator(".story", { hasText: `claims the Cutpurse, to steal from ${names[rival]}` }).waitFor();
  const victim = await room.resume(table, { seats: table.tokens.slice(rival, rival + 1) }, STILL);
  await victim.getByRole("heading", { name: `${names[seat]} claims the Cutpurse. Is it a bluff?` }).waitFor();
  const coins = findAll((await room.host.view(table)).world.game, "player").map((player) =>
    String(player.coins),
  );
  expect(await victim.locator(".counter b").allTextContents()).toEqual(coins);
});

test("a game's own sound is played, but not on a phone that is muted", async () => {
  const table = await seatedTable(room.host, ["Andreas", "Beatriz"], { game: "courtiers", seats: 2 });
  const [loud, muted] = [
    await room.resume(table, { seats: table.tokens.slice(0, 1) }, STILL),
    await room.resume(table, { seats: table.tokens.slice(1) }, STILL),
  ];
  const fetched: string[] = [];
  muted.on("request", (request) => fetched.push(request.url()));
  await openMenu(muted, "Settings");
  await muted.getByRole("switch", { name: "Sounds" }).tap();
  await button(muted, "Close").tap();

  const sound = loud.waitForResponse(/\/sounds\/coins\.wav\?edition=/);
  await button(dock(loud), "Income").tap();
  expect((await sound).ok()).toBe(true);
  await muted.getByRole("log").getByText("Andreas takes 1 coin").waitFor({ state: "attached" });
  expect(fetched.filter((url) => url.includes("/sounds/"))).toEqual([]);
});
