import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import type { Point } from "../fixtures/pixels";
import { button } from "../fixtures/player";
import { Printouts } from "../fixtures/printouts";
import { addCamera, headline, LAPTOP, realTable, says, screenOf } from "../fixtures/real";
import { Room } from "../fixtures/room";
import { NAMES } from "../fixtures/script";
import { StillCamera } from "../fixtures/still-camera";

const camera = new StillCamera();
const room = new Room({ browserFlags: camera.browserFlags });

const SHOWN = "The camera’s picture is being shown";
const TABLE_MM = 600;
/** Beside the mat, and outside the playing zone. */
const CARD = { face: "2S", x: -185, y: 90, angle: 0 };

let printed: Printouts;
beforeAll(async () => {
  printed = await Printouts.from(room.host);
});

const picture = (page: Page) => page.locator(".table-picture");

/** How light the picture is at a place on the table. */
function greyAt(page: Page, [x, y]: Point): Promise<number> {
  return picture(page).evaluate(
    async (image: HTMLImageElement, [across, down]) => {
      await image.decode().catch(() => undefined);
      const brush = new OffscreenCanvas(1, 1).getContext("2d");
      brush?.drawImage(image, -across * image.naturalWidth, -down * image.naturalHeight);
      return brush?.getImageData(0, 0, 1, 1).data[1] ?? 0;
    },
    [x / TABLE_MM + 0.5, y / TABLE_MM + 0.5],
  );
}

/** A match under way, with a calibrated camera. Counts the pictures that it sends. */
async function watchedTable() {
  const table = await realTable(room.host, NAMES.slice(0, 3));
  const seat = await room.host.seat(table, "Dinos");
  camera.show(printed.picture([CARD]));
  const station = await addCamera(room, table);
  const sent = { pictures: 0 };
  station.on("request", (request) => {
    if (request.url().endsWith("/picture")) sent.pictures++;
  });
  await says(station, "It has found the mat.");
  await room.host.begin(table);
  const owner = await screenOf(room, table);
  await button(owner, "The camera sees the table").click();
  await button(owner, /^Show the camera’s picture/).click();
  return { table, seat, station, sent, owner };
}

test("the picture goes to the one screen that follows the owner's link, while it is open, and everyone is told", async () => {
  const { table, seat, station, sent, owner } = await watchedTable();
  const phone = await room.resume(table, { seats: [seat] });
  await button(owner, "On another screen").click();
  const link = await owner.getByRole("textbox").inputValue();
  await camera.hold(printed.picture([CARD]), station, 10);
  expect(sent.pictures).toBe(0);

  const screen = await room.device(LAPTOP);
  await screen.goto(link);
  await expect.poll(() => greyAt(screen, [CARD.x + 27, CARD.y])).toBeGreaterThan(200);
  expect(await greyAt(screen, [-CARD.x, CARD.y])).toBeLessThan(120);
  await headline(station, SHOWN).waitFor();
  await button(phone.locator(".top-bar"), SHOWN).waitFor();
  expect([await picture(owner).count(), await picture(phone).count()]).toEqual([0, 0]);
  for (const token of [table.owner, seat])
    await expect(room.host.call(`tables/${table.code}/picture`, token)).rejects.toThrow("not_allowed");

  await screen.close();
  await headline(station, SHOWN).waitFor({ state: "detached" });
  await button(phone.locator(".top-bar"), SHOWN).waitFor({ state: "detached" });
  await camera.hold(printed.picture([CARD]), station, 10);
  sent.pictures = 0;
  await camera.hold(printed.picture([CARD]), station, 10);
  expect(sent.pictures).toBe(0);
});

test("the owner shows the picture on their own device, where it follows the table, and stops it", async () => {
  const { station, owner } = await watchedTable();
  await button(owner, "On this device").click();
  await expect.poll(() => greyAt(owner, [CARD.x + 27, CARD.y])).toBeGreaterThan(200);
  camera.show(printed.picture());
  await expect.poll(() => greyAt(owner, [CARD.x + 27, CARD.y])).toSatisfy((grey) => grey > 60 && grey < 120);

  await button(owner, SHOWN).click();
  await button(owner, /^Show the camera’s picture/).click();
  await button(owner, "Stop showing the picture").click();
  await picture(owner).waitFor({ state: "detached" });
  await headline(station, SHOWN).waitFor({ state: "detached" });
});

test("a screen that has fallen back to long polling shows a glow with no move made", async () => {
  const table = await realTable(room.host);
  camera.show(printed.picture());
  await says(await addCamera(room, table), "It has found the mat.");
  await room.host.begin(table);
  await room.host.command(table, table.owner, { command: "pause" });
  const screen = await room.device(LAPTOP);
  await screen.routeWebSocket(/socket$/, (socket) => socket.close());
  await screen.goto(`${room.host.url}/t/${table.code}/screen`);
  await button(screen, "The camera sees the table").waitFor();
  camera.show(printed.picture([{ ...CARD, x: 0, y: 0 }]));
  await screen.locator(".glow").waitFor();
});
