// Remakes the pictures of the games with an arena in docs/pictures. Bots drive, until the moment looks right.
import type { Page } from "playwright-core";
import { test } from "vitest";
import { decodeFrame, type Frame } from "../../src/arena/motion/frames";
import { arenaTable, bodiesOf, poseOf } from "../fixtures/arena";
import { TV } from "../fixtures/browser";
import type { OpenedTable } from "../fixtures/host";
import { takePicture } from "../fixtures/pictures";
import { PropsFilm } from "../fixtures/props-film";
import { Room } from "../fixtures/room";
import { PAST_THE_WARNING, tracking } from "../fixtures/views";

const film = new PropsFilm({ width: 1280, height: 720, distance: 690, tilt: 50 });
const room = new Room({ browserFlags: film.browserFlags });

const AT_REST = '.scene-table[aria-busy="false"]';
const SCREEN = { ...TV, deviceScaleFactor: 0.75 };

type Pose = Frame["poses"][number];

/** Gives a promise of the first frame with such a pose, after which the page hears no more. */
async function stopAt(page: Page, isRight: (pose: Pose) => boolean): Promise<{ stopped: Promise<void> }> {
  let stop = () => {};
  let over = false;
  const stopped = new Promise<void>((resolve) => {
    stop = resolve;
  });
  await page.routeWebSocket(/socket$/, (socket) => {
    const host = socket.connectToServer();
    host.onMessage((message) => {
      if (!over || String(message).includes('"pong"')) socket.send(message);
      if (typeof message === "string" || over) return;
      const { number, poses } = decodeFrame(Uint8Array.from(message).buffer);
      // A page that draws in software answers too slowly to be sent every frame.
      host.send(JSON.stringify({ type: "motion", got: number }));
      over = poses.some(isRight);
      if (over) stop();
    });
    socket.onMessage((message) => /"got":[1-9]/.test(String(message)) || host.send(message));
  });
  return { stopped };
}

const idsOf = async (table: OpenedTable, model: string) =>
  (await bodiesOf(room.host, table, model)).map(({ id }) => id);

async function openWith(
  page: Page,
  url: string,
  table: OpenedTable,
  keys: object,
  view = "3d",
): Promise<void> {
  const kept = { keys: JSON.stringify({ [table.code]: keys }), view: JSON.stringify(view) };
  await page.addInitScript((values) => {
    for (const [name, value] of Object.entries(values)) localStorage.setItem(`feltwork.${name}`, value);
  }, kept);
  await page.goto(`${url}/t/${table.code}`);
}

test("a race on the shared screen", async () => {
  const table = await room.host.openTable({ game: "racing", seats: 4 });
  await room.host.begin(table);
  const cars = await idsOf(table, "car");
  const screen = await room.device(SCREEN);
  const { stopped } = await stopAt(
    screen,
    ({ body, part, position: { x, y, z } }) =>
      cars.includes(body) && part === 0 && x < -110 && y > 100 && z < 60,
  );
  await screen.goto(`${room.host.url}/t/${table.code}/screen`);
  await stopped;
  await takePicture(screen, "racing", AT_REST);
});

test("the start, from the back of the grid", async () => {
  const table = await room.host.openTable({ game: "racing", seats: 4 });
  const seated = { name: "Maria", seat: 3 };
  const { token } = await room.host.call<{ token: string }>(`tables/${table.code}/seats`, undefined, seated);
  await room.host.begin(table);
  const cars = await idsOf(table, "car");
  const phone = await room.device({ deviceScaleFactor: 1.5 });
  const { stopped } = await stopAt(phone, ({ body, position }) => cars.includes(body) && position.x > -25);
  await openWith(phone, room.host.url, table, { seats: [token] });
  await phone.getByRole("button", { name: "Ready" }).tap();
  await stopped;
  await takePicture(phone, "racing-phone", AT_REST);
});

test("one forklift carries its crate while the other brings the wall down", async () => {
  const table = await arenaTable(room.host, { game: "forked", seats: 2 });
  const [forklift] = await idsOf(table, "forklift");
  const wall = (await bodiesOf(room.host, table, "crate")).filter(({ name }) => !name).map(({ id }) => id);
  const screen = await room.device(SCREEN);
  const { stopped } = await stopAt(screen, ({ body, position }) => wall.includes(body) && position.x > 120);
  await screen.goto(`${room.host.url}/t/${table.code}/screen`);
  await screen.locator(AT_REST).waitFor();
  const [ready] = (await room.host.view(table, table.token)).actions;
  if (ready) await room.host.act(table, table.token, ready);

  while (await Promise.race([stopped, screen.waitForTimeout(40).then(() => true)])) {
    const { x, y, heading } = await poseOf(room.host, table, forklift);
    const steer = Math.max(-1, Math.min(1, 3 * (heading - Math.atan2(x - 200, 100 - y))));
    const controls = { steer, throttle: 1 - Math.abs(steer), lift: 0.5 };
    await room.host.call(`tables/${table.code}/motion`, table.token, controls);
  }
  await takePicture(screen, "forked", AT_REST);
});

test("a car on a real ramp, in AR", async () => {
  film.shoot("--prop 500 110 185 90 --prop 502 -215 30 15");
  const table = await room.host.openTable({ game: "racing", seats: 4, options: { mode: 2 } });
  const token = await room.host.seat(table, "Maria");
  await room.host.begin(table);
  for (const model of ["ramp", "box", "seesaw", "wall"]) {
    for (const body of await idsOf(table, model))
      await room.host.command(table, table.owner, { command: "remove", body });
  }
  const cars = await idsOf(table, "car");
  const phone = await room.device({
    viewport: { width: 844, height: 474 },
    deviceScaleFactor: 1.5,
    ...PAST_THE_WARNING,
  });
  const { stopped } = await stopAt(
    phone,
    ({ body, part, position: { x, z } }) => cars.includes(body) && part === 0 && z > 22 && x > 40 && x < 75,
  );
  await openWith(phone, room.host.url.replace("http:", "https:"), table, { seats: [token] }, "ar");
  await tracking(phone, "found");
  await stopped;
  await takePicture(phone, "racing-ar", AT_REST, { filming: true });
});
