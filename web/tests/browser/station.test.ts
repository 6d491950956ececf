import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { placingsOf } from "../../src/world/placings";
import { findAll } from "../../src/world/tree";
import { zonesOf } from "../../src/world/zones";
import type { OpenedTable } from "../fixtures/host";
import { Picture, type Point } from "../fixtures/pixels";
import { button } from "../fixtures/player";
import { Printouts, thrown } from "../fixtures/printouts";
import {
  actFor,
  addCamera,
  cameraLinkOnPage,
  headline,
  LAPTOP,
  nameOf,
  picker,
  realTable,
  says,
  screenOf,
} from "../fixtures/real";
import { Room } from "../fixtures/room";
import { NAMES } from "../fixtures/script";
import { frameOf, plainFrame, SHOT, StillCamera, shifted } from "../fixtures/still-camera";
import { PAST_THE_WARNING } from "../fixtures/views";

const camera = new StillCamera();
const room = new Room({ hostFlags: ["--games", "../templates"], browserFlags: camera.browserFlags });

const TRICK = ["7S", "2S", "KS", "QH"];

let printed: Printouts;
beforeAll(async () => {
  printed = await Printouts.from(room.host);
});

const alone = (face: string, mat = false) => printed.picture([{ face, x: 0, y: 0, angle: 10 }], { mat });

async function played(table: OpenedTable) {
  const zones = zonesOf(await room.host.view(table)).filter(({ name }) => name.endsWith("trick"));
  return zones.flatMap(({ pieces }) => pieces.map(({ face }) => face));
}

/** How far the outline on the station's picture is from these corners, at worst, in the picture's pixels. */
async function outlineMiss(station: Page, corners: Point[]): Promise<number> {
  const drawn =
    (await station.locator(".seen-table").getAttribute("points"))?.split(/[ ,]/).map(Number) ?? [];
  return Math.max(...corners.flat().map((value, index) => Math.abs(value - (drawn[index] ?? Infinity))));
}

test("a phone finds the mat and reads the trump and a trick with no tap; when it goes, the picker comes", async () => {
  const table = await realTable(room.host);
  camera.show(printed.picture());
  const station = await room.device(PAST_THE_WARNING);
  await station.goto(await cameraLinkOnPage(room, table));
  await says(station, "It has found the mat.");
  const screen = await screenOf(room, table);
  await room.host.begin(table);
  await button(screen, "The camera sees the table").waitFor();
  await headline(screen, /shows the trump$/).waitFor();
  expect(await picker(screen).count()).toBe(0);

  camera.show(alone("3H", true));
  await screen.locator(".notice").getByRole("img", { name: "hearts" }).waitFor();
  for (const index of TRICK.keys()) {
    camera.show(printed.picture(thrown(TRICK.slice(0, index + 1))));
    await expect.poll(() => played(table)).toEqual(TRICK.slice(0, index + 1));
  }
  await expect.poll(() => screen.locator('.glow[data-team="1"]').count()).toBe(2);
  await screen.getByText("takes the trick, with 16 points").first().waitFor();

  await station.close();
  await picker(screen).waitFor();
});

test("a camera that looks at the shared screen is calibrated by its squares, which then go", async () => {
  const table = await realTable(room.host);
  camera.show();
  const station = await addCamera(room, table);
  await headline(station, "Looking for the table").waitFor();
  const screen = await screenOf(room, table, {
    ...LAPTOP,
    viewport: { width: 2 * SHOT.width, height: 2 * SHOT.height },
  });
  await screen.locator(".camera-target").first().waitFor();
  const { x = 0, y = 0, width = 0, height = 0 } = (await screen.locator(".real-felt").boundingBox()) ?? {};
  const half = Math.min(width, height) / 2;
  const corner = (across: number, down: number): Point => [
    (x + width / 2 + across * half) / 2,
    (y + height / 2 + down * half) / 2,
  ];

  camera.show(frameOf(await Picture.of(screen)));
  await says(station, "It has found the screen.");
  expect(
    await outlineMiss(station, [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)]),
  ).toBeLessThan(2);
  await screen.locator(".camera-target").first().waitFor({ state: "detached" });
});

test("a board game's screen lies true to scale once a camera looks for it, and stays so", async () => {
  const table = await room.host.openTable({ game: "treasure-hunt", seats: 2 });
  camera.show();
  const station = await addCamera(room, table);
  const screen = await screenOf(room, table, {
    ...LAPTOP,
    viewport: { width: 2 * SHOT.width, height: 2 * SHOT.height },
  });
  await screen.locator(".camera-target").first().waitFor();
  camera.show(frameOf(await Picture.of(screen)));
  await says(station, "It has found the screen. Stand each piece on its square");
  await screen.locator(".camera-target").first().waitFor({ state: "detached" });

  await room.host.begin(table);
  await screen.reload();
  const {
    x = 0,
    y = 0,
    width = 0,
    height = 0,
  } = (await screen.locator(".real-felt .game-board").boundingBox()) ?? {};
  const tableOverBoard = 600 / 420;
  const corner = (across: number, down: number): Point => [
    (x + (width * (1 + across * tableOverBoard)) / 2) / 2,
    (y + (height * (1 + down * tableOverBoard)) / 2) / 2,
  ];
  expect(
    await outlineMiss(station, [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)]),
  ).toBeLessThan(2);
});

test("tapped corners are checked, outlast a restart of the host, and are dropped when the camera is knocked", async () => {
  const table = await realTable(room.host);
  // Mirrored, the mat's markers cannot be read, and it is only something to look at.
  const scene = printed.picture();
  for (let from = 0; from < scene.length; from += SHOT.width)
    scene.subarray(from, from + SHOT.width).reverse();
  for (let row = 0; row < SHOT.height; row += 8) scene.fill(128, row * SHOT.width, (row + 4) * SHOT.width);
  camera.show(scene);
  const station = await addCamera(room, table);
  const corners: Point[] = [
    [120, 60],
    [520, 60],
    [600, 420],
    [40, 420],
  ];

  async function tapCorners(points: Point[]) {
    await button(station, "Tap the corners").tap();
    for (const point of points) {
      const { x, y } = await station
        .getByRole("img", { name: "What the camera sees" })
        .evaluate(
          (picture: SVGSVGElement, [x, y]) =>
            new DOMPoint(x, y).matrixTransform(picture.getScreenCTM() ?? {}).toJSON(),
          point,
        );
      await station.touchscreen.tap(x, y);
    }
  }
  await tapCorners([...corners.slice(0, 2), ...corners.slice(2).reverse()]);
  await says(station, "Those four points do not make a table.");
  await tapCorners(corners);
  await says(station, "It knows the corners.");
  expect(await outlineMiss(station, corners)).toBeLessThan(2);

  await room.host.kill();
  await headline(station, "Reconnecting…").waitFor();
  await room.host.run();
  await says(station, "It knows the corners.");
  expect(await outlineMiss(station, corners)).toBeLessThan(2);

  await camera.hold(scene, station, 45);
  camera.show(shifted(scene, 40));
  await headline(station, "The camera has been moved").waitFor();
  expect(await station.evaluate(() => localStorage.getItem("feltwork.calibrations"))).toBe("{}");
  camera.show(plainFrame(20));
  await headline(station, "Too dark for the camera").waitFor();
});

test("corners are placed by keyboard", async () => {
  const table = await realTable(room.host);
  camera.show();
  const station = await addCamera(room, table, LAPTOP);
  await button(station, "Tap the corners").and(station.locator(":enabled")).press("Enter");
  const keys = [
    ["ArrowLeft", "ArrowLeft", "ArrowUp"],
    ["ArrowRight"],
    ["ArrowDown", ...Array(5).fill("Shift+ArrowRight")],
    [],
  ];
  for (const key of keys.flatMap((moves) => [...moves, "Enter"])) await station.keyboard.press(key);
  await says(station, "It knows the corners.");
  expect(
    await outlineMiss(station, [
      [140, 110],
      [490, 120],
      [485, 370],
      [160, 360],
    ]),
  ).toBeLessThan(1);
});

test("a marker is taught to stand for a piece, and moving it then makes that piece's move", async () => {
  const table = await room.host.openTable({ game: "treasure-hunt", seats: 2 });
  const tokens = [];
  for (const name of NAMES.slice(0, 2)) tokens.push(await room.host.seat(table, name));
  camera.show(alone("AS", true));
  const station = await addCamera(room, table);
  await room.host.begin(table);
  // The pawn's first square is beyond this camera's picture, so each player takes a step on screen.
  const squares = findAll((await room.host.view(table)).world.game, "square");
  const stepped = squares.filter(({ column, row }) => column === 3 && (row === 1 || row === 5));
  for (const token of tokens) {
    const { actions } = await room.host.view(table, token);
    const step = actions.find(({ square }) => stepped.some(({ id }) => id === square));
    if (step) await room.host.act(table, token, step);
  }
  await says(station, "It has found the mat.");
  await button(station, "Teach a marker").tap();
  const { x = 0, y = 0, width = 0, height = 0 } = (await station.locator(".preview").boundingBox()) ?? {};
  await station.touchscreen.tap(x + width / 2, y + height / 2);
  await says(station, "stands for nothing yet.");
  await button(station, /Andreas/).tap();
  await says(station, "Andreas");
  await button(station, "Done").tap();

  const placings = async () => placingsOf(await room.host.view(table));
  await expect.poll(placings).toMatchObject([{ square: stepped[1]?.id }]);
  camera.show(printed.picture([{ face: "AS", x: 0, y: 120, angle: 0 }]));
  await expect.poll(placings).toEqual([]);
  const rowOfPawn = async () => {
    const { game } = (await room.host.view(table)).world;
    return findAll(game, "square").find((square) => findAll(square, "piece").some(({ seat }) => seat === 0))
      ?.row;
  };
  expect(await rowOfPawn()).toBe(5);
  camera.show(printed.picture([{ face: "AS", x: 0, y: 60, angle: 0 }]));
  await expect.poll(rowOfPawn).toBe(4);
});

test("a laptop's own camera is carried to HTTPS, is taught a marker, and watches on behind the page", async () => {
  const table = await realTable(room.host);
  camera.show(alone("AS", true));
  const laptop = await room.resume(
    table,
    { owner: table.owner, seats: [] },
    { ...LAPTOP, ...PAST_THE_WARNING },
  );
  await button(laptop, "Add a camera").click();
  await button(laptop, /^Use this device’s camera/).click();
  await button(laptop, "Continue").click();
  await laptop.getByText("In sight: ace of spades").waitFor();

  await button(laptop, "Teach a marker").click();
  await laptop.locator('.seen-marker[data-known="true"]').first().click();
  await says(laptop, ": ace of spades.");
  await button(picker(laptop), nameOf("2D")).click();
  await says(laptop, ": 2 of diamonds.");
  expect(findAll((await room.host.view(table)).world.table, "marker")).toMatchObject([{ card: "2D" }]);
  await button(laptop, "Done").click();

  await button(laptop, "Back to the table").click();
  await button(laptop, "Start the match").click();
  await headline(laptop, /shows the trump$|to play$/).waitFor();
  expect((await laptop.waitForResponse(/\/sightings$/)).ok()).toBe(true);
});

test("a camera follows a rematch, and stops when the owner disconnects it", async () => {
  const table = await realTable(room.host, NAMES, { target: 1 });
  camera.show(printed.picture());
  const station = await addCamera(room, table);
  await says(station, "It has found the mat.");
  await room.host.begin(table);
  await actFor(room.host, table, { suit: "C" });
  for (const card of ["AS", "2H", "3S", "4S", "5S", "6S"]) await actFor(room.host, table, { card });
  await actFor(room.host, table, { verb: "confirm" });
  while ((await room.host.view(table)).status !== "over")
    await actFor(room.host, table, { verb: "continue" });

  await room.host.command(table, table.owner, { command: "rematch" });
  const next = { ...table, code: String((await room.host.view(table)).world.table.next) };
  expect((await station.waitForResponse(`**/${next.code}/sightings`)).ok()).toBe(true);
  await room.host.command(next, table.owner, { command: "drop_stations" });
  await headline(station, /^This device is not one of the table’s cameras/).waitFor();
});
