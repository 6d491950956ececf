import { execFileSync } from "node:child_process";
import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { sidesOf } from "../../src/world/scores";
import { Album } from "../fixtures/album";
import { eventsOf } from "../fixtures/deal-film";
import { type OpenedTable, PROGRAM } from "../fixtures/host";
import { COLOUR_FRAMES_PER_SECOND, COLOUR_SHOT, OrdinaryFilm } from "../fixtures/ordinary-film";
import { button } from "../fixtures/player";
import {
  actFor,
  addCamera,
  cameraLink,
  dealtTable,
  headline,
  listenTo,
  nameOf,
  picker,
  realTable,
  says,
  screenOf,
  showDoubtfulCard,
  trickOf,
} from "../fixtures/real";
import { Room } from "../fixtures/room";
import { StillCamera } from "../fixtures/still-camera";
import { PAST_THE_WARNING } from "../fixtures/views";

const album = new Album();
const camera = new StillCamera(COLOUR_SHOT, COLOUR_FRAMES_PER_SECOND);
const room = new Room({ browserFlags: camera.browserFlags });

let film: OrdinaryFilm;
beforeAll(() => {
  film = new OrdinaryFilm(album);
});

const outlineOf = (page: Page, face: string) => page.locator(`.card-outlines [data-card="${face}"]`);

const played = async (table: OpenedTable) =>
  (await eventsOf(room.host, table, "played")).map(({ card }) => card);

const FRAMES_TO_SETTLE = COLOUR_FRAMES_PER_SECOND;
const STILL = { reducedMotion: "reduce" } as const;

async function cardsReadOn(page: Page): Promise<string[]> {
  await page.evaluate("Promise.all([...document.images].map((image) => image.decode()))");
  const picture = album.keep("page.png", await page.screenshot({ animations: "disabled" }));
  const seen = JSON.parse(execFileSync(PROGRAM, ["see", "cards", "--json", picture], { encoding: "utf8" }));
  return seen.cards.map(({ card }: { card: string }) => card);
}

test("a trick is read from an ordinary deck on a bare table, although the weights fail to come at first", async () => {
  const table = await realTable(room.host);
  camera.show(film.bare);
  const station = await room.device(PAST_THE_WARNING);
  await station.route("**/*.weights", (route) => route.abort());
  await station.goto(await cameraLink(room, table));
  await says(station, "The card reader did not arrive.");
  await station.unrouteAll();
  await film.calibrate(room.host, station);
  await room.host.begin(table);

  camera.show(film.trump);
  await station.getByText(`In sight: ${nameOf(film.deal.trump)}`).waitFor();
  await expect.poll(async () => (await room.host.view(table)).world.game.trump).toBe(film.deal.trump.at(-1));
  camera.show(film.bare);
  await station.getByText("No card is in sight.").waitFor();
  const faces = film.deal.plays.map(({ card }) => card);
  for (const [index, face] of faces.entries()) {
    camera.show(film.after(index + 1));
    await expect.poll(() => played(table)).toEqual(faces.slice(0, index + 1));
    await outlineOf(station, face).waitFor();
  }
});

test("a doubtful card is asked about aloud, and answered by one tap; the keyboard and the whole deck are at hand", async () => {
  const table = await dealtTable(room.host);
  const screen = await screenOf(room, table);
  const spoken = await listenTo(screen);
  await showDoubtfulCard(room.host, table, { "7H": 0.5, "7D": 0.45 });
  const question = screen.getByRole("group", { name: "Andreas, which card is that?" });
  await question.waitFor();
  await expect
    .poll(() => spoken)
    .toContain("Andreas, which card is that? Perhaps the 7 of hearts? Perhaps the 7 of diamonds?");
  expect(await trickOf(room.host, table)).toEqual([]);
  await screen.keyboard.press("Tab");
  await button(question, "7 of hearts").and(screen.locator(":focus")).waitFor();

  await button(question, "Another card").click();
  await picker(screen).waitFor();
  await screen.locator('.laid-candidates [aria-label="7 of diamonds"]').click();
  await headline(screen, "Beatriz to play").waitFor();
  expect(await trickOf(room.host, table)).toEqual(["7D"]);
});

test("a camera reads no card from a screen or a phone that lies under it", async () => {
  const table = await dealtTable(room.host);
  for (const card of ["AC", "QC"]) await actFor(room.host, table, { card });
  const pages = [
    await screenOf(room, table),
    await room.resume(table, { owner: table.owner, seats: [] }, STILL),
  ];
  for (const page of pages) {
    await picker(page).waitFor();
    expect(await cardsReadOn(page)).toContain("QC");
  }
  await showDoubtfulCard(room.host, table, { QH: 0.5, QD: 0.3, JS: 0.15 });
  for (const page of pages) {
    await button(page, "Another card").waitFor();
    expect(await cardsReadOn(page)).toEqual([]);
    await button(page, "Another card").click();
    await picker(page).waitFor();
    expect(await cardsReadOn(page)).toEqual([]);
  }
});

test("a pile is counted from a large photo on its side, corrected, and entered, and the photo is not sent", async () => {
  const table = await realTable(room.host, [], { real_cards: 2 });
  const seats = [await room.host.seat(table, "Maria")];
  await room.host.begin(table);
  const phone = await room.resume(table, { seats });
  const sent: number[] = [];
  phone.on("request", (request) => sent.push(request.postDataBuffer()?.length ?? 0));
  await button(phone, "Count by photo").tap();
  await phone.getByLabel("Choose one").setInputFiles(album.keep("notes.jpg", Buffer.from("no photo")));
  await says(phone, "is not a photo");

  await phone.getByLabel("Take a photo").setInputFiles(film.photo(3));
  await says(phone, "14 points");
  await says(phone, "These are not whole tricks");
  for (const { card } of film.deal.plays.slice(0, 3)) await outlineOf(phone, card).waitFor();
  const viewBox = await phone.locator(".pile-photo").getAttribute("viewBox");
  const [, , width = 0, height = 0] = viewBox?.split(" ").map(Number) ?? [];
  expect(width / height).toBeCloseTo(4 / 3);

  const cards = phone.getByRole("list", { name: "Cards in the pile" });
  await button(cards, "Add a card").tap();
  await button(picker(phone), "7 of clubs").tap();
  await says(phone, "24 points");
  expect(await phone.getByText("These are not whole tricks").count()).toBe(0);
  await button(cards, /jack of diamonds/).tap();
  await button(picker(phone), "king of diamonds").tap();
  await says(phone, "25 points");
  await button(cards, /ace of diamonds/).tap();
  await button(phone, "Remove it").tap();
  await button(phone, "Enter 106 for Moons").tap();
  await headline(phone, "Deal 2").waitFor();
  expect(sidesOf(await room.host.view(table)).map(({ score }) => Number(score))).toEqual([0, 2]);
  expect(Math.max(...sent)).toBeLessThan(10_000);
});

test("a taught card is not played, and is read for the face that it was shown for, at this table and the next, until it is forgotten", async () => {
  const table = await dealtTable(room.host);
  camera.show(film.bare);
  const station = await addCamera(room, table);
  await film.calibrate(room.host, station);
  await button(station, "Teach a deck").tap();
  await button(station, "Start").tap();
  await headline(station, "Show the 2 of spades").waitFor();
  await button(station, "Skip").tap();
  await headline(station, "Show the 3 of spades").waitFor();
  camera.show(film.trump);
  await says(station, "Got the 3 of spades.");
  await headline(station, "Show the 4 of spades").waitFor();
  await button(station, "Skip").tap();
  await button(station, "Back").tap();
  await headline(station, "Show the 4 of spades").waitFor();
  await button(station, "Stop here").tap();
  await headline(station, "Cards taught: 1 of 40").waitFor();
  await button(station, "Done").tap();
  await outlineOf(station, "3S").waitFor();
  for (let frame = 0; frame < FRAMES_TO_SETTLE; frame++) await station.waitForResponse(/\/sightings$/);
  expect(await played(table)).toEqual([]);

  const next = await realTable(room.host);
  await station.goto(await cameraLink(room, next));
  const another = await addCamera(room, next);
  await film.calibrate(room.host, another);
  await outlineOf(another, "3S").waitFor();

  await button(station, "Teach a deck").tap();
  await button(station, "Forget the deck").tap();
  await headline(station, "Forget the taught deck?").waitFor();
  await button(station, "Forget the deck").tap();
  await headline(station, "Teach a deck").waitFor();
  await outlineOf(another, film.deal.trump).waitFor();
});
