import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { promptOf } from "../../src/world/people";
import { sidesOf } from "../../src/world/scores";
import { Album } from "../fixtures/album";
import { button } from "../fixtures/player";
import { Printouts } from "../fixtures/printouts";
import { actFor, headline, listenTo, picker, realTable, says, screenOf } from "../fixtures/real";
import { Room } from "../fixtures/room";
import { NAMES } from "../fixtures/script";
import { StillCamera } from "../fixtures/still-camera";
import { PAST_THE_WARNING } from "../fixtures/views";

const album = new Album();
const camera = new StillCamera();
const room = new Room({ browserFlags: camera.browserFlags });

/** Its one spade takes any trick of spades. */
const HAND = ["AS", "7H", "KH", "2H", "QD", "3D", "JC", "4C", "5C", "6C"];

let printed: Printouts;
beforeAll(async () => {
  printed = await Printouts.from(room.host);
});

/** Three guests and a bot, and a phone that has followed the screen's QR code. */
async function botToScan() {
  const table = await realTable(room.host, NAMES.slice(0, 3));
  await room.host.begin(table);
  const screen = await screenOf(room, table);
  camera.show();
  const phone = await room.device(PAST_THE_WARNING);
  await phone.goto(await screen.locator(".scan-pass input").inputValue());
  await headline(phone, "Cards for Sage").waitFor();
  return { table, screen, phone };
}

async function scan(phone: Page, faces: string[]): Promise<void> {
  for (const [index, face] of faces.entries()) {
    camera.show(printed.picture([{ face, x: 0, y: 0, angle: 10 }], { mat: false }));
    await says(phone, `${index + 1} of 10`);
  }
  camera.show();
}

test("a bot's hand is scanned from the screen's QR code, with a count and no picture or face", async () => {
  const { screen, phone } = await botToScan();
  const answers: string[] = [];
  phone.on(
    "response",
    (response) =>
      void response.text().then(
        (text) => answers.push(text),
        () => undefined,
      ),
  );
  await button(phone, "Start scanning").tap();
  await says(phone, "0 of 10");
  expect(await button(phone, "That is all").count()).toBe(0);

  await scan(phone, HAND);
  expect(await phone.locator("video").boundingBox()).toMatchObject({ width: 1, height: 1 });
  expect(answers.join()).toContain('"count":10');
  expect(HAND.filter((face) => answers.join().includes(`"${face}"`))).toEqual([]);
  await button(phone, "That is all").tap();
  await headline(phone, "Nothing to scan now").waitFor();
  await headline(screen, /(shows the trump|to play)$/).waitFor();
});

test("a card too many is called a misdeal, after which the hand is scanned afresh", async () => {
  const { screen, phone } = await botToScan();
  await button(phone, "Start scanning").tap();
  await scan(phone, [...HAND, "2S"]);
  await phone.getByText("A card too many: this is a misdeal.").waitFor();
  expect(await button(phone, "That is all").count()).toBe(0);

  await button(phone, "Misdeal").tap();
  await says(phone, "0 of 10");
  await scan(phone, ["2S", "AS"]);
  await screen.locator(".scan-invitation").getByText("A misdeal: deal again").waitFor();
});

test("a bot's card is spoken, and its remark on the trick is shown by its name and spoken", async () => {
  const { table, screen, phone } = await botToScan();
  await button(phone, "Start scanning").tap();
  await scan(phone, HAND);
  const spoken = await listenTo(screen);
  await button(phone, "That is all").tap();
  await phone.close();
  await expect.poll(async () => promptOf(await room.host.view(table))?.name).not.toBe("receive");
  if (promptOf(await room.host.view(table))?.name === "trump") await actFor(room.host, table, { suit: "C" });
  for (const card of ["7S", "KS", "JS"]) await actFor(room.host, table, { card });

  const remark = await screen.locator(".seat-spot", { hasText: "Sage" }).locator(".speech").innerText();
  expect(["That one is ours.", "Thank you very much!", "A good trick, that."]).toContain(remark);
  expect(await screen.locator(".speech").count()).toBe(1);
  await expect.poll(() => spoken.filter((line) => line.includes(":"))).toEqual([`Sage: ${remark}`]);
  expect(spoken.join()).toContain("ace of spades");
});

test("a count that outlasts its deal keeps the bot's card, and is entered by reopening the deal", async () => {
  const { table, screen, phone } = await botToScan();
  await button(phone, "Start scanning").tap();
  await scan(phone, HAND);
  await button(phone, "That is all").tap();
  await phone.close();
  const prompt = async () => promptOf(await room.host.view(table))?.name;
  await expect.poll(prompt).not.toBe("receive");
  if ((await prompt()) === "trump") await actFor(room.host, table, { suit: "C" });
  for (const card of ["7S", "KS", "JS"]) await actFor(room.host, table, { card });
  await screen.locator(".also-count").waitFor();
  await expect.poll(prompt).toBe("play");
  const { seat, asides = [] } = (await room.host.view(table)).by_hand?.find((entry) => entry.asides[0]) ?? {};
  const action = { ...asides.find(({ verb }) => verb === "enter"), points: 61 };
  await room.host.command(table, table.owner, { command: "act_for", seat, action });

  await screen.locator(".real-sheet").waitFor();
  await button(screen, "Put something right").click();
  await Promise.all([screen.waitForResponse(/\/pile$/), button(screen, "Count by photo").click()]);
  for (const _guest of NAMES.slice(0, 3)) await actFor(room.host, table, { verb: "continue" });
  await says(screen, "The table has gone on meanwhile");
  const photo = album.draw("cloth.jpg", "-f", "lavfi", "-i", "color=green");
  await screen.getByLabel("Choose one").setInputFiles(photo);
  await screen.getByRole("dialog").getByText("Moons", { exact: true }).click();
  await button(screen, "Add a card").click();
  await button(picker(screen.getByRole("dialog")), "7 of spades").click();
  await says(screen, "21 points");

  await button(screen, "Reopen that deal").click();
  await button(screen, "Enter 99 for Suns").click();
  await expect
    .poll(async () => sidesOf(await room.host.view(table)).map(({ score }) => Number(score)))
    .toEqual([2, 0]);
});
