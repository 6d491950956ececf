import { expect, test } from "vitest";
import { promptOf, seatsOf } from "../../src/world/people";
import { zonesOf } from "../../src/world/zones";
import type { OpenedTable } from "../fixtures/host";
import { button, playableCards } from "../fixtures/player";
import { COURTIERS, Printouts } from "../fixtures/printouts";
import { addCamera, headline, picker, realTable, says, screenOf } from "../fixtures/real";
import { Room } from "../fixtures/room";
import { StillCamera } from "../fixtures/still-camera";
import { PAST_THE_WARNING } from "../fixtures/views";

const camera = new StillCamera();
const room = new Room({ browserFlags: camera.browserFlags });

const court = (guests: string[], seats = guests.length) =>
  realTable(room.host, guests, {}, "courtiers", seats);

async function lostBy(table: OpenedTable, seat: number) {
  const lost = zonesOf(await room.host.view(table)).find(
    (zone) => zone.name === "lost" && zone.seat === seat,
  );
  return lost?.pieces.map(({ face }) => face);
}

test("guests pass with one tap, say who objects, and tap a card by its picture; a phone answers for itself", async () => {
  const table = await court(["Andreas", "Beatriz", "Chloe"], 4);
  const token = await room.host.seat(table, "Dinos");
  await room.host.begin(table);
  const screen = await screenOf(room, table);
  const phone = await room.resume(table, { seats: [token] });

  await button(screen, /^Tax/).click();
  await screen.getByText("For Beatriz and Chloe").waitFor();
  const felt = await screen.locator(".real-felt").boundingBox();
  const plates = await Promise.all(
    (await screen.locator(".nameplate").all()).map((plate) => plate.boundingBox()),
  );
  expect(Math.min(...plates.map((plate) => plate?.x ?? 0))).toBeGreaterThan(felt?.x ?? Infinity);
  await button(screen, "Allow it").click();
  await expect.poll(async () => promptOf(await room.host.view(table))?.seats).toEqual([3]);
  await button(phone, "Allow it").tap();
  await headline(screen, "Beatriz is plotting").waitFor();
  await phone.getByText("For Beatriz", { exact: true }).waitFor();
  expect(seatsOf(await room.host.view(table))[0].player?.coins).toBe(5);

  await button(screen, /^Tax/).click();
  await button(screen, /^Challenge/).click();
  await headline(screen, "Who challenges?").waitFor();
  await button(screen, "Chloe").click();
  await screen.locator(".story").getByText("Chloe challenges Beatriz").waitFor();
  expect(await picker(screen).locator('img[src*="physician"]').count()).toBe(1);
  await button(picker(screen), "Poisoner").click();
  await expect.poll(() => lostBy(table, 1)).toEqual(["poisoner"]);
  await expect.poll(() => screen.locator('.piece[data-zone="hand"]').count()).toBe(7);
  await button(screen, "Take that back").click();
  await button(picker(phone), "Envoy").tap();
  await expect.poll(() => lostBy(table, 1)).toEqual(["envoy"]);
  await picker(screen).waitFor({ state: "detached" });
});

test("a camera reads the card that a challenged player lays in the middle", async () => {
  const printed = await Printouts.from(room.host, COURTIERS);
  const table = await court(["Andreas", "Beatriz"]);
  camera.show(printed.picture());
  await says(await addCamera(room, table), "It has found the mat.");
  await room.host.begin(table);
  const screen = await screenOf(room, table);
  await button(screen, /^Tax/).click();
  await button(screen, /^Challenge/).click();
  await headline(screen, "Andreas must show the Treasurer").waitFor();
  camera.show(printed.picture([{ face: "envoy 2", x: 0, y: 0, angle: 20 }]));
  await expect.poll(() => lostBy(table, 0)).toEqual(["envoy"]);
});

test("someone elsewhere has two cards of one face scanned, and the table is asked to turn up the one they lose", async () => {
  const printed = await Printouts.from(room.host, COURTIERS);
  const table = await court(["Andreas"], 2);
  const token = await room.host.seat(table, "Dinos");
  await room.host.command(table, token, { command: "set_remote", seat: 1, remote: true });
  await room.host.begin(table);
  const screen = await screenOf(room, table);
  camera.show();
  const phone = await room.device(PAST_THE_WARNING);
  await phone.goto(await screen.locator(".scan-pass input").inputValue());
  await button(phone, "Start scanning").tap();
  for (const copy of [1, 2]) {
    camera.show(printed.picture([{ face: `poisoner ${copy}`, x: 0, y: 0, angle: 10 }], { mat: false }));
    await says(phone, `${copy} of 2`);
  }
  await button(phone, "Done").tap();
  await headline(screen, "Andreas is plotting").waitFor();
  expect(await screen.locator('.piece[data-zone="hand"]').count()).toBe(4);
  expect(await screen.locator('.piece img[src*="poisoner"]').count()).toBe(0);

  const far = await room.resume(table, { seats: [token] });
  await button(screen, /^Tax/).click();
  await button(far, /^Challenge/).tap();
  await button(picker(screen), "Treasurer").click();
  await playableCards(far).last().tap();
  await screen
    .getByText(/^Turn up card [12] of Dinos$/)
    .first()
    .waitFor();
  await button(screen, "Done").click();
  await headline(screen, "Dinos is plotting").waitFor();
  expect(await lostBy(table, 1)).toEqual(["poisoner"]);
});
