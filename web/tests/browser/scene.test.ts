import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Area } from "../../src/play/surface";
import type { View } from "../../src/world/view";
import { TV } from "../fixtures/browser";
import { isIvory, middleOf, Picture, squareAbout } from "../fixtures/pixels";
import { dragCard, hand, namesOf, playableCards, refusedCards } from "../fixtures/player";
import { Room } from "../fixtures/room";
import { asked, playUntil, seatedTable } from "../fixtures/script";
import {
  chooseView,
  fallsBackToFlat,
  phoneToLead,
  placesOfNames,
  sceneAtRest,
  trickOf,
} from "../fixtures/views";

const room = new Room();

const DRAG_PX = { short: 24, throw: 160 };
const IDLE_MS = 1_000;
/** Fewer ivory pixels than this are no card's face. */
const FACE_PIXELS = 600;

async function in3d(page: Page): Promise<Page> {
  await chooseView(page, "3D");
  await sceneAtRest(page);
  return page;
}

/** The pixels of cards that lie face up about the middle of the table, once they have landed. */
async function facesInTheMiddle(page: Page) {
  await sceneAtRest(page);
  const { x, y, width, height } = (await page.locator(".board-table").boundingBox()) as Area;
  const middle = squareAbout([x + width / 2, y + height / 2], Math.min(width, height) / 4);
  const pixels = (await Picture.of(page)).find(middle, isIvory);
  const [across, level] = middleOf(pixels);
  return { count: pixels.length, right: across - (x + width / 2), y: level, down: level - (y + height / 2) };
}

/** Counts the frames that the page asks for or draws, by listening in on the browser. */
async function countFrames(page: Page): Promise<() => Promise<number>> {
  const counter = await page.evaluateHandle(() => {
    const frames = { count: 0 };
    const counted = <Call extends (...values: never[]) => unknown>(call: Call) =>
      new Proxy(call, {
        apply(...parts) {
          frames.count++;
          return Reflect.apply(...parts);
        },
      });
    WebGL2RenderingContext.prototype.clear = counted(WebGL2RenderingContext.prototype.clear);
    window.requestAnimationFrame = counted(window.requestAnimationFrame);
    return frames;
  });
  return () => counter.evaluate(({ count }) => count);
}

test("a short drag cancels, and a throw lands face up on its player's side on every screen", async () => {
  const { table, seat, phone } = await phoneToLead(room);
  const screen = await room.visit(`/t/${table.code}/screen`, {
    ...TV,
    viewport: { width: 960, height: 600 },
  });
  await in3d(screen);
  await in3d(phone);

  await dragCard(playableCards(phone).nth(2), DRAG_PX.short);
  expect((await facesInTheMiddle(phone)).count).toBeLessThan(FACE_PIXELS);
  expect(await trickOf(room, table)).toEqual([]);

  const [name] = await namesOf(playableCards(phone).nth(2));
  await dragCard(playableCards(phone).nth(2), DRAG_PX.throw);
  for (const page of [phone, screen]) {
    await page.getByRole("list", { name: "Cards on the table" }).getByText(`: ${name}`).waitFor();
  }
  const [onPhone, onScreen] = [await facesInTheMiddle(phone), await facesInTheMiddle(screen)];
  expect(Math.min(onPhone.count, onScreen.count)).toBeGreaterThan(FACE_PIXELS);
  expect(onPhone.down).toBeGreaterThan(Math.abs(onPhone.right));
  // In perspective the middle of the table is not the middle of the picture, but level with the names at its sides.
  const [, [, level = 0] = []] = await placesOfNames(screen);
  const quarterTurns = Math.round(Math.atan2(onScreen.right, onScreen.y - level) / (Math.PI / 2));
  expect((quarterTurns + 4) % 4).toBe(seat);
});

test("a refused card says why, a tap plays, and the view then draws no frames", async () => {
  const table = await seatedTable(room.host);
  const mustFollow = (view: View) => asked("play")(view) && Object.keys(view.refusals).length > 0;
  const { seat } = await playUntil(room.host, table, mustFollow);
  const phone = await in3d(await room.resume(table, { seats: table.tokens.slice(seat, seat + 1) }));
  const frames = await countFrames(phone);
  const held = await hand(phone).count();

  await refusedCards(phone).first().tap({ force: true });
  await phone.locator(".toast", { hasText: /must/ }).waitFor();
  await playableCards(phone).first().tap();
  await expect.poll(() => hand(phone).count()).toBe(held - 1);
  expect(await frames()).toBeGreaterThan(0);

  // What the move sets off ends in its own time. A view that drew all the time would never have a quiet second.
  async function framesInASecond() {
    const before = await frames();
    await phone.waitForTimeout(IDLE_MS);
    return (await frames()) - before;
  }
  await expect.poll(framesInASecond).toBe(0);
});

test("the keyboard plays a card, with reduced motion too", async () => {
  const { table, phone } = await phoneToLead(room, { reducedMotion: "reduce" });
  await in3d(phone);
  const [, second] = await namesOf(hand(phone));
  await hand(phone).first().focus();
  await phone.keyboard.press("ArrowRight");
  await phone.keyboard.press("Enter");
  await expect.poll(() => trickOf(room, table)).toHaveLength(1);
  expect(await namesOf(hand(phone))).not.toContain(second);
  expect((await facesInTheMiddle(phone)).count).toBeGreaterThan(FACE_PIXELS);
});

test("dragging the felt looks around, and letting go settles back", async () => {
  const { phone } = await phoneToLead(room);
  await in3d(phone);
  const places = () => placesOfNames(phone);
  const atRest = await places();
  await phone.mouse.move(195, 380);
  await phone.mouse.down();
  await phone.mouse.move(300, 400);
  await expect.poll(places).not.toEqual(atRest);
  await phone.mouse.up();
  await expect.poll(places).toEqual(atRest);
});

test("a lost context, and then no WebGL at all, each fall back to the flat view with a reason", async () => {
  const { phone } = await phoneToLead(room);
  await in3d(phone);
  await phone.locator(".scene-table").evaluate((canvas: HTMLCanvasElement) => {
    canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await fallsBackToFlat(phone, /stopped drawing in 3D/);
  await chooseView(phone, "3D");
  await fallsBackToFlat(phone, /cannot draw in 3D/);
  expect(await hand(phone).count()).toBe(8);
});

test("leaving 3D gives the context back", async () => {
  const { phone } = await phoneToLead(room);
  await in3d(phone);
  const context = await phone
    .locator(".scene-table")
    .evaluateHandle((canvas: HTMLCanvasElement) => canvas.getContext("webgl2"));
  await chooseView(phone, "Flat");
  await expect.poll(() => context.evaluate((gl) => gl?.isContextLost())).toBe(true);
  expect(await phone.locator(".toast").count()).toBe(0);
});
