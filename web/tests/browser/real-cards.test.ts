import { expect, test } from "vitest";
import { seatsOf } from "../../src/world/people";
import { linesOf, sidesOf } from "../../src/world/scores";
import { button, facesInPage, gameCard, sitDown } from "../fixtures/player";
import {
  actFor,
  askedSeat,
  dealtTable,
  headline,
  LAPTOP,
  listenTo,
  nameOf,
  picker,
  realTable,
  screenOf,
  tapCard,
  trickOf,
} from "../fixtures/real";
import { Room } from "../fixtures/room";
import { NAMES } from "../fixtures/script";

const room = new Room();

/** Everyone follows suit until a suit has run out, so nobody renounces, whoever leads. */
const CLEAN_DEAL = [
  ...["S", "H", "D", "C"].flatMap((suit) => [..."A234K75J"].map((rank) => rank + suit)),
  ...["6S", "QS", "6H", "QH", "6D", "QD", "6C", "QC"],
];

test("one laptop opens a table for four people with no phones, who tap a whole deal and mend a slip", async () => {
  const laptop = await room.visit("/", LAPTOP);
  await button(gameCard(laptop, "Sueca"), "Open a table").click();
  await laptop.getByRole("switch", { name: "I am playing too" }).uncheck();
  await laptop.getByRole("radio", { name: "Real", exact: true }).check();
  await laptop.getByRole("radio", { name: "Quick" }).check();
  await button(laptop.getByRole("dialog"), "Open a table").click();

  await button(laptop, "Name people without a phone").click();
  await laptop.getByRole("textbox", { name: "Seat 1" }).fill("<b>Ana</b>");
  await button(laptop, "Seat them").click();
  await button(laptop, /<b>Ana<\/b>/).waitFor();
  const warning = laptop.getByText(/needs a camera to scan their hand/);
  await warning.waitFor();
  await button(laptop, "Everyone else is here without a phone").click();
  await warning.waitFor({ state: "detached" });
  await button(laptop, "Start the match").click();
  const table = { code: laptop.url().slice(-6) };

  await laptop
    .getByText(/shuffles, .* cuts, .* deals$/)
    .first()
    .waitFor();
  const roles = await laptop.locator(".briefing").allTextContents();
  expect(roles.flatMap((text) => text.match(/You \w+$/) ?? []).sort()).toEqual([
    "You cut",
    "You deal",
    "You shuffle",
  ]);
  const names = seatsOf(await room.host.view(table)).map(({ nickname }) => nickname);
  expect(names).toEqual(["<b>Ana</b>", "Player 2", "Player 3", "Player 4"]);
  await button(laptop, "clubs").click();
  await headline(laptop, /to play$/).waitFor();

  await tapCard(laptop, "QD");
  await button(laptop, "Wrong card").click();
  await expect.poll(() => trickOf(room.host, table)).toEqual([]);
  for (const face of CLEAN_DEAL) await tapCard(laptop, face);

  await laptop.getByRole("region", { name: "Score sheet" }).waitFor();
  const view = await room.host.view(table);
  const points = sidesOf(view).map(({ counters }) => counters[0]?.value ?? 0);
  expect(points.reduce((sum, own) => sum + own)).toBe(120);
  expect(await laptop.locator(".team-counter b").allTextContents()).toEqual(points.map(String));
  expect(linesOf(view)).toHaveLength(1);
  await button(laptop, "Next deal").click();
  await headline(laptop, /shows the trump$/).waitFor();
});

test("a renounce is asked about, may be a misread, and is explained once confirmed", async () => {
  const table = await dealtTable(room.host);
  const screen = await screenOf(room, table);
  const offender = ((askedSeat(await room.host.view(table)) ?? 0) + 1) % NAMES.length;
  const name = NAMES[offender];
  for (const face of ["AS", "2H", "3S", "4S", "5S"]) await tapCard(screen, face);
  await headline(screen, `${name} to play`).waitFor();
  expect(await screen.locator('.turn-light[data-lit="true"]').getAttribute("data-team")).toBe(
    String(offender % 2),
  );

  await tapCard(screen, "6S");
  await headline(screen, `Did ${name} really play the 6 of spades?`).waitFor();
  await button(screen, "No, it was misread").click();
  await headline(screen, `${name} to play`).waitFor();
  expect(await trickOf(room.host, table)).toEqual(["5S"]);

  await tapCard(screen, "7S");
  await button(screen, "Yes, a renounce").click();
  await screen
    .locator(".status-news", { hasText: `${name} played the 7 of spades, but did not follow` })
    .waitFor();
  const scores = sidesOf(await room.host.view(table)).map(({ score }) => score);
  expect(scores).toEqual(offender % 2 === 0 ? [0, 4] : [4, 0]);
});

test("a screen with no token only watches, until the owner's link lets it tap", async () => {
  const table = await dealtTable(room.host);
  const tablet = await room.visit(`/t/${table.code}/screen`, LAPTOP);
  await tablet.getByText("This screen only shows the game.").waitFor();
  expect(await picker(tablet).count()).toBe(0);

  const owner = await room.resume(table, { owner: table.owner, seats: [] });
  await button(owner, "Add a camera").tap();
  await button(owner, /^Add a touch screen/).tap();
  await tablet.goto(await owner.getByRole("textbox").inputValue());
  await tapCard(tablet, "KH");
  expect(await trickOf(room.host, table)).toEqual(["KH"]);
});

test("someone who plays from elsewhere says so in the lobby, and their hand waits to be scanned", async () => {
  const table = await realTable(room.host, NAMES.slice(0, 3));
  const phone = await room.visit(`/t/${table.code}`);
  await sitDown(phone, "Dinos");
  await phone.getByRole("switch", { name: "I am playing from elsewhere" }).tap();
  await phone.getByText("Elsewhere", { exact: true }).waitFor();
  await phone.getByText(/needs a camera to scan their hand/).waitFor();
  await room.host.begin(table);
  await phone.getByRole("region", { name: "Your choices" }).waitFor();
  const screen = await screenOf(room, table);
  await headline(screen, "Scan the cards for Dinos").waitFor();
});

test("a projector draws no copy of a real card, and its corners are moved by key and by tap, and kept", async () => {
  const table = await dealtTable(room.host);
  await actFor(room.host, table, { card: "AS" });
  const screen = await screenOf(room, table);
  await expect.poll(() => facesInPage(screen, "trick")).toEqual(["AS"]);
  await button(screen, "Projector").click();
  await screen.getByRole("switch").check();
  await button(screen, "Fit the picture to the table").click();
  expect(await facesInPage(screen, "trick")).toEqual([]);

  const cornerOfPicture = () =>
    screen.locator(".real-felt").evaluate((felt) => {
      const { x, y, w } = new DOMPoint(felt.clientWidth, 0).matrixTransform(
        new DOMMatrix(felt.style.transform),
      );
      return [x / w / felt.clientWidth, y / w / felt.clientHeight].map((share) => share.toFixed(3));
    });
  await button(screen, "Corner 2").press("ArrowLeft");
  await button(screen, "Down").click();
  await button(screen, "Done").click();
  await screen.reload();
  await expect.poll(cornerOfPicture).toEqual(["0.997", "0.010"]);
});

test("the screen speaks the trump, the turn and the trick, but not a card that everyone saw", async () => {
  const table = await realTable(room.host);
  await room.host.begin(table);
  const screen = await screenOf(room, table);
  const spoken = await listenTo(screen);
  await button(screen, "hearts").click();
  await headline(screen, /to play$/).waitFor();
  const leader = NAMES[askedSeat(await room.host.view(table)) ?? 0];
  for (const face of ["AS", "2S", "3S", "4S"]) await tapCard(screen, face);

  await expect.poll(() => spoken).toContain(`${leader} takes the trick, with 11 points`);
  expect(spoken.slice(0, 2)).toEqual(["Trumps are hearts", `${leader} to play`]);
  expect(spoken.join()).not.toContain(nameOf("AS"));
});

test("Pilotta is bid aloud and then tapped in the same way, from its own 32 faces, and its contract can be corrected", async () => {
  const table = await realTable(room.host, NAMES, {}, "pilotta");
  await room.host.begin(table);
  const screen = await screenOf(room, table);
  await button(screen, /^Enter 80/).click();
  await tapCard(screen, "9D");
  expect(await picker(screen).getByRole("button").count()).toBe(32);
  expect(await trickOf(room.host, table)).toEqual(["9D"]);

  await button(screen, "Put something right").click();
  await screen.getByRole("radio", { name: "hearts" }).check();
  await button(screen, "Correct the contract").click();
  await screen.locator(".notice").getByRole("img", { name: "hearts" }).waitFor();
});
