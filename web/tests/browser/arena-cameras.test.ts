import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { findAll } from "../../src/world/tree";
import { type ArenaTable, bodiesOf, clearTable, poseOf, SANDBOX } from "../fixtures/arena";
import { type Colour, Picture, type Point, squareAbout } from "../fixtures/pixels";
import { button } from "../fixtures/player";
import { type Place, PropsFilm } from "../fixtures/props-film";
import { addCamera, LAPTOP, says } from "../fixtures/real";
import { Room } from "../fixtures/room";
import { moveToAr, PAST_THE_WARNING, tracking } from "../fixtures/views";

const FRAME = { width: 800, height: 600 };
const film = new PropsFilm({ ...FRAME, distance: 720, tilt: 35 });
const room = new Room({ browserFlags: film.browserFlags });

const TABLE_MM = { width: 1000, height: 700 };
/** The real box is 60 wide, 100 deep and 50 high. A virtual wall, 150 wide, stands just behind it. */
const BOX = "--prop 502 0 160 0";
const WALL = { model: "wall", x: 0, y: -224, angle: 0 };
const onWall = (x: number): Place => [x, 216, 17];
const [LEFT, MIDDLE, RIGHT] = [onWall(-52), onWall(0), onWall(52)];

/** The film is sepia, which is never this red. */
const isBrick = ([red, green]: Colour) => red > 1.6 * green && red > 70;

async function bricksAt(page: Page, points: Point[]): Promise<boolean[]> {
  const picture = await Picture.of(page);
  return points.map((point) => picture.find(squareAbout(point, 3), isBrick).length > 0);
}

async function openTable(game = SANDBOX.game, props = BOX): Promise<ArenaTable> {
  film.shoot(props);
  const table = await room.host.openTable({ ...SANDBOX, game });
  return { ...table, token: await room.host.seat(table, "Maria") };
}

async function buildWall(table: ArenaTable): Promise<void> {
  await room.host.begin(table);
  await clearTable(room.host, table, "start", "gate");
  await room.host.command(table, table.owner, { command: "place", ...WALL });
}

async function phoneInAr(table: ArenaTable): Promise<Page> {
  const options = { viewport: FRAME, reducedMotion: "reduce", ...PAST_THE_WARNING } as const;
  const phone = await room.resume(table, { seats: [table.token] }, options);
  await moveToAr(phone);
  await tracking(phone, "found");
  return phone;
}

test("a phone in AR places a real box, which hides the wall behind it and not the wall beside it", async () => {
  const table = await openTable();
  await buildWall(table);
  const phone = await phoneInAr(table);
  const points = [LEFT, MIDDLE, RIGHT].map((place) => film.pixelOf(place));
  await expect.poll(() => bricksAt(phone, points)).toEqual([true, false, true]);

  const [box] = await bodiesOf(room.host, table, "box");
  const { x, y, seen } = await poseOf(room.host, table, box?.id);
  expect([Math.hypot(x, y - 160) < 4, seen]).toEqual([true, true]);
  // What is seen there is the camera's own pale box, and not one that was drawn.
  const [red, , blue] = (await Picture.of(phone)).at(film.pixelOf([0, 200, 50]));
  expect([red > 200, blue > 180]).toEqual([true, true]);

  await button(phone, "Two pictures, for a viewer").tap();
  const eyes = [-1, 1].flatMap((side) => points.map(([x, y]): Point => [x + (side * FRAME.width) / 4, y]));
  await expect.poll(() => bricksAt(phone, eyes)).toEqual([true, false, true, true, false, true]);
});

test("a forklift is drawn in AR until its marker is seen, and then only the real one shows", async () => {
  const table = await openTable("forked", "--book 300 300 10 10 10");
  await room.host.begin(table);
  const phone = await phoneInAr(table);
  const isPaint = ([red, green, blue]: Colour) => red > 190 && green > 80 && green < 160 && blue < 60;
  const leftOfMat = { x: 0, y: 150, width: 260, height: 330 };
  const painted = async () => (await Picture.of(phone)).find(leftOfMat, isPaint).length;
  await expect.poll(painted).toBeGreaterThan(50);

  film.shoot("--prop 520 -250 0 0");
  const [forklift] = await bodiesOf(room.host, table, "forklift");
  await expect.poll(async () => (await poseOf(room.host, table, forklift?.id)).y).toBeGreaterThan(-80);
  await expect.poll(painted).toBe(0);
});

test("a phone that is elsewhere reports nothing, so its box hides nothing", async () => {
  const table = await openTable();
  await room.host.command(table, table.token, { command: "set_remote", seat: 0, remote: true });
  await buildWall(table);
  const phone = await phoneInAr(table);
  const reports: string[] = [];
  phone.on("request", (request) => request.url().endsWith("/sightings") && reports.push(request.url()));
  await expect.poll(() => bricksAt(phone, [film.pixelOf(MIDDLE)])).toEqual([true]);
  await phone.waitForTimeout(1_000);
  expect(reports).toEqual([]);
});

test("over the station's picture, a box and a hand hide the wall; a book is an obstacle until the table is clear", async () => {
  const table = await openTable();
  const station = await addCamera(room, table, { viewport: { width: 320, height: 560 } });
  await says(station, "The camera sees the table");
  await buildWall(table);
  const screen = await room.resume(
    table,
    { owner: table.owner, seats: [] },
    { ...LAPTOP, viewport: { width: 900, height: 500 } },
  );
  await button(screen, "Menu").click();
  await button(screen, "The camera sees the table").click();
  await button(screen, /^Show the camera’s picture/).click();
  await button(screen, "On this device").click();
  await button(screen, "On this device").waitFor({ state: "detached" });
  await screen.goto(`${room.host.url}/t/${table.code}/screen`);

  const shown = await screen.locator(".arena-station").boundingBox();
  const { x: left = 0, y: top = 0, width = 0, height = 0 } = shown ?? {};
  const points = [LEFT, MIDDLE, RIGHT].map((place): Point => {
    const [x, y] = film.behind(place);
    return [left + width * (0.5 + x / TABLE_MM.width), top + height * (0.5 - y / TABLE_MM.height)];
  });
  await expect.poll(() => bricksAt(screen, points)).toEqual([true, false, true]);
  // Long enough for the screen to have learnt the bare table.
  for (let count = 0; count < 10; count++) await screen.waitForResponse(/\/picture$/);

  const [x, y] = film.pixelOf(RIGHT);
  film.reachIn({ x: x - 12, y: y - 25, width: FRAME.width - x + 12, height: 50 });
  await expect.poll(() => bricksAt(screen, points)).toEqual([true, false, false]);
  await screen.close();

  film.shoot(`${BOX} --book 260 -40 120 90 25`);
  const obstacles = async () => findAll((await room.host.view(table)).world.live, "obstacle").length;
  await expect.poll(obstacles).toBe(1);
  await button(station, "The table is clear").tap();
  await expect.poll(obstacles).toBe(0);
});
