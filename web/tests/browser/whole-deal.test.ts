import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { promptOf } from "../../src/world/people";
import { sidesOf } from "../../src/world/scores";
import { TV } from "../fixtures/browser";
import { Film } from "../fixtures/film";
import {
  button,
  dock,
  dragCard,
  facesInPage,
  gameCard,
  hand,
  namesOf,
  playableCards,
  sitDown,
} from "../fixtures/player";
import { Room } from "../fixtures/room";
import { NAMES } from "../fixtures/script";
import { moveToAr, PAST_THE_WARNING, tracking } from "../fixtures/views";

const film = new Film();
const room = new Room({ browserFlags: film.browserFlags });

const CARDS_IN_A_DEAL = 32;
const THROW_PX = 160;

/** The owner opens a table from the home page, and three guests come by its address, as from the QR code. */
async function gather(): Promise<{ code: string; phones: Page[]; screen: Page }> {
  const [ownerName = "", ...guestNames] = NAMES;
  const owner = await room.visit("/");
  await button(gameCard(owner, "Pilotta"), "Open a table").tap();
  await owner.getByLabel("Your name").fill(ownerName);
  await owner.getByRole("radio", { name: "Quick" }).tap();
  await button(owner.getByRole("dialog"), "Open a table").tap();
  await owner.waitForURL(/\/t\/[A-Z]{6}$/);
  const code = owner.url().slice(-6);

  const screen = await room.visit(`/t/${code}/screen`, { ...TV, viewport: { width: 1280, height: 720 } });
  const phones = [owner];
  for (const name of guestNames) {
    const guest = await room.visit(`/t/${code}`, PAST_THE_WARNING);
    await sitDown(guest, name);
    await screen.getByRole("button", { name }).waitFor();
    phones.push(guest);
  }
  await button(owner, "Start the match").tap();
  return { code, phones, screen };
}

/** Waits for the table to ask somebody, lets their phone answer, and waits for the host to have the answer. */
async function turn(
  code: string,
  phones: Page[],
  answer: (phone: Page, prompt: string) => Promise<void>,
): Promise<void> {
  const prompt = async () => promptOf(await room.host.view({ code }));
  await expect.poll(async () => (await prompt())?.seats.length).toBeGreaterThan(0);
  const open = await prompt();
  const phone = phones[open?.seats[0] ?? -1];
  if (!open || !phone) throw new Error("Nobody is being asked");
  await answer(phone, open.name);
  await expect.poll(prompt).not.toEqual(open);
}

async function bid(code: string, phones: Page[]): Promise<void> {
  await turn(code, phones, async (phone) => {
    await phone.getByRole("radio", { name: "hearts" }).tap();
    await button(phone, "More").tap();
    await button(phone, "Bid 90 hearts").tap();
  });
  while (promptOf(await room.host.view({ code }))?.name !== "play") {
    await turn(code, phones, (phone) => button(dock(phone), "Pass").tap());
  }
}

async function reloadKeepsTheHand(phone: Page): Promise<void> {
  const before = await namesOf(hand(phone));
  await phone.reload();
  await expect.poll(() => namesOf(hand(phone))).toEqual(before);
}

/** The last phone takes its seat and its cards along to HTTPS, and finds the mat. The others stay on plain HTTP. */
async function lastPhoneMovesToAr(phones: Page[]): Promise<Page> {
  const phone = phones.at(-1) as Page;
  const cards = async () => (await namesOf(hand(phone))).sort();
  const before = await cards();
  await moveToAr(phone);
  await tracking(phone, "found");
  expect(await cards()).toEqual(before);
  const secure = await Promise.all(phones.map((each) => each.evaluate(() => isSecureContext)));
  expect(secure).toEqual([false, false, false, true]);
  return phone;
}

test("four phones and a shared screen play a whole deal over plain HTTP, one of them in AR over HTTPS", {
  timeout: 240_000,
}, async () => {
  const { code, phones, screen } = await gather();
  for (const phone of phones) {
    await expect.poll(() => hand(phone).count()).toBe(8);
    expect(await phone.evaluate(() => isSecureContext)).toBe(false);
  }
  const dealt = await Promise.all(phones.map((phone) => facesInPage(phone, "hand")));
  expect(dealt.map((faces) => faces.length)).toEqual([8, 8, 8, 8]);
  expect(new Set(dealt.flat()).size).toBe(CARDS_IN_A_DEAL);
  expect(await facesInPage(screen, "hand")).toEqual([]);

  await bid(code, phones);
  await screen.locator(".notice", { hasText: "90" }).getByRole("img", { name: "hearts" }).waitFor();

  const inAr = await lastPhoneMovesToAr(phones);

  for (let played = 0; played < CARDS_IN_A_DEAL; played++) {
    await turn(code, phones, async (phone) => {
      const card = playableCards(phone).first();
      await card.waitFor();
      if (played === CARDS_IN_A_DEAL / 2) await reloadKeepsTheHand(phone);
      const [name] = await namesOf(card);
      if (played % 3 === 0) await dragCard(card, THROW_PX);
      else await card.tap();
      await screen.getByRole("log").getByText(`plays ${name}`).waitFor({ state: "attached" });
    });
  }

  await tracking(inAr, "found");
  await expect.poll(async () => promptOf(await room.host.view({ code }))?.name).toBe("result");
  const totals = sidesOf(await room.host.view({ code })).map(({ score }) => String(score));
  expect(totals).not.toEqual(["0", "0"]);
  await expect.poll(() => screen.locator(".outcome tfoot td").allTextContents()).toEqual(totals);
  for (const phone of phones) {
    await expect.poll(() => phone.locator(".team-score strong").allTextContents()).toEqual(totals);
  }
});
