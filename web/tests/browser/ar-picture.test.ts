// Playing in AR on a picture: its buttons, a turn of the phone, and the ways of doing less.
import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import type { View } from "../../src/world/view";
import { Album } from "../fixtures/album";
import { hideBars, spectator, watchCameras, watchWork, worstMiss } from "../fixtures/ar";
import { Film } from "../fixtures/film";
import { Picture } from "../fixtures/pixels";
import { button, playableCards } from "../fixtures/player";
import { Room } from "../fixtures/room";
import { asked, playUntil, type SeatedTable, seatedTable } from "../fixtures/script";
import {
  chooseView,
  moveToAr,
  PAST_THE_WARNING,
  placesOfNames,
  sceneAtRest,
  tracking,
  trickOf,
} from "../fixtures/views";

const album = new Album();
const film = new Film({ frames: 1 });
const room = new Room({ browserFlags: film.browserFlags });

const TOLERANCE_PX = 1.5;
/** More than it takes to press a button. */
const A_WHILE_FRAMES = 8;

let garden: string;
beforeAll(async () => {
  garden = await album.mat(room.host, "garden");
});

async function tableOnGarden(): Promise<SeatedTable> {
  const table = await seatedTable(room.host);
  await room.host.command(table, table.owner, { command: "set_mat", design: "garden" });
  return table;
}

async function playerInAr(table: SeatedTable, seat: number): Promise<Page> {
  const phone = await room.resume(table, { seats: table.tokens.slice(seat, seat + 1) }, PAST_THE_WARNING);
  await moveToAr(phone);
  await tracking(phone, "found");
  return phone;
}

const mayPass = ({ actions }: View) => actions.some(({ verb }) => verb === "pass");
const passing = ({ actions }: View) => actions.find(({ verb }) => verb === "pass") ?? actions[0];

test.each([
  { seat: 1, around: 0, finger: "0 -52" },
  { seat: 2, around: 90, finger: "52 0" },
])(
  "a finger on the mat passes once for seat $seat, at $finger mm from its middle",
  async ({ seat, around, finger }) => {
    film.shootPicture(garden, { frames: 2, flags: `--sway 0 --around ${around} --finger ${finger} 1 1` });
    film.hold(0);
    const table = await tableOnGarden();
    const untilAsked = () =>
      playUntil(room.host, table, (view) => view.seat === seat && mayPass(view), passing);
    const stillAsked = async () => mayPass(await room.host.view(table, table.tokens[seat]));
    await untilAsked();
    const phone = await playerInAr(table, seat);
    const work = await watchWork(phone);
    const hint = phone.getByText("touch “Pass” on the mat");
    await hint.waitFor();
    await work.drawingsIn(A_WHILE_FRAMES);
    expect(await stillAsked()).toBe(true);

    film.hold(1);
    await expect.poll(stillAsked).toBe(false);
    await hint.waitFor({ state: "detached" });

    await untilAsked();
    await hint.waitFor();
    await work.drawingsIn(A_WHILE_FRAMES);
    expect(await stillAsked()).toBe(true);
  },
);

test("a still view is not drawn again, and a frozen one holds with the camera off while a card is played", async () => {
  film.shootPicture(garden, { frames: 2, flags: "--sway 20" });
  film.hold(0);
  const table = await tableOnGarden();
  const { seat } = await playUntil(room.host, table, asked("play"));
  const phone = await playerInAr(table, seat);
  const work = await watchWork(phone);
  await sceneAtRest(phone);
  await expect.poll(() => work.drawingsIn(A_WHILE_FRAMES)).toBe(0);

  const freeze = button(phone, "Freeze the view");
  const { running } = await watchCameras(phone);
  await freeze.tap();
  await freeze.tap();
  await expect.poll(running).toHaveLength(1);
  await work.drawingsIn(A_WHILE_FRAMES);
  await freeze.tap();
  await phone.getByText("Frozen, with the camera off").waitFor();
  expect(await running()).toEqual([]);

  const heights = async () => (await placesOfNames(phone)).map(([, top = 0]) => Math.round(top));
  const held = await heights();
  film.hold(1);
  await playableCards(phone).first().tap();
  await expect.poll(() => trickOf(room, table)).toHaveLength(1);
  await sceneAtRest(phone);
  expect(await heights()).toEqual(held);
  await freeze.tap();
  await expect.poll(heights).not.toEqual(held);
});

test("a phone that is turned while its view is frozen shows the table as it is seen from the chair", async () => {
  film.shootPicture(garden, {
    size: { width: 360, height: 640 },
    stamped: false,
    flags: "--distance-mm 520",
  });
  const phone = await playerInAr(await tableOnGarden(), 0);
  await button(phone, "Freeze the view").tap();
  await phone.setViewportSize({ width: 844, height: 390 });
  const places = async () => {
    await sceneAtRest(phone);
    return (await placesOfNames(phone)).flat().map(Math.round);
  };
  await phone.locator('.scene-table[width="844"]').waitFor();
  const frozen = await places();
  await chooseView(phone, "3D");
  expect(frozen).toEqual(await places());
});

/** The seat whose name is furthest along the screen's x or y, one way or the other. */
async function furthestSeat(phone: Page, axis: 0 | 1, sign: number): Promise<number> {
  const along = (await placesOfNames(phone)).map((place) => sign * (place[axis] ?? 0));
  return along.indexOf(Math.max(...along));
}

/** Once `turned` is set, frames come a quarter turned: by a note on their planes, or else in their pixels. */
function withATurningCamera() {
  const [Frame, bitmapOf] = [VideoFrame, createImageBitmap];
  const frameOf = (video: HTMLVideoElement) =>
    new Frame(video, { rotation: "turned" in window ? 90 : 0 } as VideoFrameInit);
  window.VideoFrame = new Proxy(Frame, { construct: (_, [video]) => frameOf(video) });
  window.createImageBitmap = async (source: ImageBitmapSource) => {
    if (!(source instanceof HTMLVideoElement)) return bitmapOf(source);
    const frame = frameOf(source);
    return bitmapOf(frame).finally(() => frame.close());
  };
}

test.each(["planes", "pixels"])(
  "when the phone turns its %s, the table and its seats stay put on the mat",
  async (way) => {
    film.shootPicture(garden);
    const phone = await spectator(room, await tableOnGarden(), withATurningCamera);
    if (way === "pixels") await phone.evaluate(() => Reflect.deleteProperty(window, "VideoFrame"));
    await chooseView(phone, "AR");
    await tracking(phone, "found");
    await hideBars(phone);
    expect(await furthestSeat(phone, 1, 1)).toBe(0);

    await phone.evaluate(() => Object.assign(window, { turned: true }));
    // The near edge of the mat is now at the left of the screen.
    await expect.poll(() => furthestSeat(phone, 0, -1)).toBe(0);
    const miss = async () => worstMiss(film, (await Picture.of(phone)).turnedBack());
    await expect.poll(miss).toBeLessThan(TOLERANCE_PX);
  },
);

test("when the mat is changed for one that lies another way round, the seat comes to the near side again", async () => {
  const harbour = await album.mat(room.host, "harbour");
  film.shootPicture(harbour, { flags: "--around 180" });
  const turnedHarbour = film.pictures;
  film.shootPicture(garden);
  const table = await tableOnGarden();
  const phone = await spectator(room, table);
  await chooseView(phone, "AR");
  await tracking(phone, "found");
  film.write(turnedHarbour);
  await tracking(phone, "lost");
  await room.host.command(table, table.owner, { command: "set_mat", design: "harbour" });
  await tracking(phone, "found");
  expect(await furthestSeat(phone, 1, 1)).toBe(0);
});

/** Makes every answer from the tracker claim that it took 40 ms. */
function withASlowTracker() {
  window.Worker = class extends Worker {
    constructor(address: URL) {
      super(address);
      this.addEventListener(
        "message",
        ({ data }) => data.answer && Object.assign(data.answer, { tookMs: 40 }),
      );
    }
  };
}

test("a phone that tracks slowly is given smaller frames, and keeps the picture", async () => {
  film.shootPicture(garden, { size: { width: 1280, height: 720 }, rate: 15, stamped: false });
  const phone = await spectator(room, await tableOnGarden(), withASlowTracker);
  await chooseView(phone, "AR");
  for (const [width, height] of [
    [1280, 720],
    [960, 540],
    [640, 360],
  ]) {
    await phone.locator(`.ar-picture[width="${width}"][height="${height}"][data-tracking="found"]`).waitFor();
  }
  await (await watchWork(phone)).drawingsIn(2 * A_WHILE_FRAMES);
  await tracking(phone, "found");
});

/** As on iOS, where no motion is told until it has been asked for from a tap. */
function withAShyGyroscope() {
  const requestPermission = async () => {
    Object.assign(window, { askedFromATap: navigator.userActivation.isActive });
    return "granted";
  };
  Object.assign(DeviceMotionEvent, { requestPermission });
}

test("the gyroscope is asked for by a tap, and its turns then go to the tracker with the frames", async () => {
  film.shootPicture(garden);
  const phone = await spectator(room, await tableOnGarden(), withAShyGyroscope);
  await chooseView(phone, "AR");
  const ask = button(phone, "Steady the table with the motion sensor");
  await ask.tap();
  await ask.waitFor({ state: "detached" });
  expect(await phone.evaluate(() => Reflect.get(window, "askedFromATap"))).toBe(true);

  const turn = await phone.evaluate(
    () =>
      new Promise<number[]>((resolve) => {
        const rotationRate = { alpha: 1, beta: 2, gamma: 3 };
        setInterval(() => dispatchEvent(new DeviceMotionEvent("devicemotion", { rotationRate })), 16);
        Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
          apply(post, worker, given) {
            if (given[0].turn) resolve(given[0].turn);
            Reflect.apply(post, worker, given);
          },
        });
      }),
  );
  expect(turn.map((part) => Math.round(part / (turn[0] ?? 0)))).toEqual([1, -2, -3]);
});
