// Choosing a table's mat, and making one from a photo.
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { matOf } from "../../src/world/mat";
import { Album, cornerHandles, dragCorners, pickFile, verdict } from "../fixtures/album";
import { hideBars, spectator, worstMiss } from "../fixtures/ar";
import { TV } from "../fixtures/browser";
import { Film } from "../fixtures/film";
import { Picture } from "../fixtures/pixels";
import { button, openMenu, playableCards } from "../fixtures/player";
import { Room } from "../fixtures/room";
import { asked, playUntil, seatedTable } from "../fixtures/script";
import { chooseView, moveToAr, PAST_THE_WARNING, sceneAtRest, tracking, trickOf } from "../fixtures/views";

const album = new Album();
const film = new Film({ frames: 1 });
const room = new Room({ browserFlags: film.browserFlags });

/** A ring is placed to a pixel of a photo that is shown 350 wide. */
const TOLERANCE_PX = { dragged: 4, exact: 1.5 };

const assumedSide = async (page: Page, side: string) =>
  Number(await page.getByLabel(side).getAttribute("placeholder"));

async function ownerMakingAMat(): Promise<Page> {
  const table = await room.host.openTable();
  const owner = await room.resume(table, { seats: [], owner: table.owner });
  await button(owner, "AR mat").tap();
  await button(owner, "My own picture").tap();
  return owner;
}

test("a mat made from a photo in mid-game reaches a phone that is in AR, and a card is played on it", async () => {
  const print = await album.mat(room.host, "harbour");
  const photo = album.photo(print);
  film.shootPicture(print, { frames: 4 });
  const table = await seatedTable(room.host);
  const { seat } = await playUntil(room.host, table, asked("play"));
  const watcher = await spectator(room, table);
  await chooseView(watcher, "AR");
  await tracking(watcher, "searching");

  const keys = { seats: table.tokens.slice(seat, seat + 1), owner: table.owner };
  const phone = await room.resume(table, keys, PAST_THE_WARNING);
  await openMenu(phone, "AR mat");
  await button(phone, "My own picture").tap();
  await pickFile(phone, photo.file);
  await dragCorners(phone, photo.corners);
  const urging = phone.getByText("Measure both sides");
  await phone.getByLabel("Longer side").fill("27.7");
  await expect.poll(() => assumedSide(phone, "Shorter side")).toBeCloseTo(19, 0);
  expect(await urging.isVisible()).toBe(true);
  await phone.getByLabel("Shorter side").fill("25");
  await verdict(phone).getByText("not the shape in the rings").waitFor();
  await phone.getByLabel("Shorter side").fill("19,0");
  expect(await urging.isVisible()).toBe(false);
  await verdict(phone)
    .getByRole("img", { name: /Rated [45] of 5/ })
    .waitFor();
  await button(phone, "Use this picture").tap();
  await expect
    .poll(async () => matOf(await room.host.view(table)))
    .toMatchObject({ design: "own", width: 277 });

  await tracking(watcher, "found");
  await hideBars(watcher);
  await expect
    .poll(async () => worstMiss(film, await Picture.of(watcher)))
    .toBeLessThan(TOLERANCE_PX.dragged);
  await watcher.close();

  await button(phone, "Close").tap();
  await moveToAr(phone);
  await tracking(phone, "found");
  await playableCards(phone).first().tap();
  await expect.poll(() => trickOf(room, table)).toHaveLength(1);
});

test("a file keeps its own shape, so that from overhead the tacks are on its corners, and outlasts other mats", async () => {
  const harbour = await album.mat(room.host, "harbour");
  const print = album.draw("four-by-three.png", "-i", harbour, "-vf", "scale=1000:750");
  film.shootPicture(print, { flags: "--sway 0 --tilt 8 --distance-mm 480" });
  const table = await seatedTable(room.host);
  const owner = await room.resume(table, { seats: table.tokens.slice(0, 1), owner: table.owner });
  await openMenu(owner, "AR mat");
  await button(owner, "My own picture").tap();
  await pickFile(owner, print);
  await owner.getByRole("radio", { name: "A4" }).check();
  await verdict(owner).getByText("about 29.7 by 22.3 cm").waitFor();
  expect(await button(owner, "Use this picture").isDisabled()).toBe(true);

  await pickFile(owner, print);
  await expect.poll(() => assumedSide(owner, "Shorter side")).toBe(22.5);
  expect(await owner.getByRole("dialog").getByRole("radio", { checked: true }).count()).toBe(0);
  expect(await owner.getByText("Measure both sides").isVisible()).toBe(false);
  await button(owner, "Use this picture").tap();
  await button(owner, "Another picture").waitFor();
  for (const name of ["Garden", "Markers", "My own picture"]) {
    await button(owner, name).tap();
    await owner.getByRole("button", { name, pressed: true }).waitFor();
  }
  expect(matOf(await room.host.view(table))).toMatchObject({ design: "own", width: 300 });
  await owner.close();

  const phone = await spectator(room, table);
  await chooseView(phone, "AR");
  await tracking(phone, "found");
  await hideBars(phone);
  await expect.poll(async () => worstMiss(film, await Picture.of(phone))).toBeLessThan(TOLERANCE_PX.exact);
});

/** The words in the open dialog that run over two lines. */
function brokenWords(page: Page): Promise<string[]> {
  return page.getByRole("dialog").evaluate((dialog) => {
    const texts = document.createTreeWalker(dialog, NodeFilter.SHOW_TEXT);
    const broken: string[] = [];
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      if (text.parentElement?.closest(".unseen")) continue;
      for (const { 0: word, index } of text.textContent?.matchAll(/\p{L}+/gu) ?? []) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
      }
    }
    return broken;
  });
}

test("on a small phone in Greek no word is broken, and the button that uses the picture is in sight", async () => {
  const table = await room.host.openTable();
  const viewport = { width: 360, height: 640 };
  const owner = await room.resume(table, { seats: [], owner: table.owner }, { locale: "el", viewport });
  await button(owner, "Τσόχα για AR").tap();
  await button(owner, "Δική μου εικόνα").waitFor();
  expect(await brokenWords(owner)).toEqual([]);
  await button(owner, "Δική μου εικόνα").tap();
  expect(await brokenWords(owner)).toEqual([]);
  await owner.getByLabel("Επιλογή αρχείου").setInputFiles(await album.mat(room.host, "garden"));
  await verdict(owner).locator(".stars").waitFor();
  expect(await brokenWords(owner)).toEqual([]);
  const { y = Infinity, height = 0 } = (await button(owner, "Χρήση αυτής της εικόνας").boundingBox()) ?? {};
  expect(y + height).toBeLessThanOrEqual(viewport.height);
});

test("a phone in AR says that the mat's picture did not come, is damaged, or is blank", async () => {
  film.cover();
  const table = await seatedTable(room.host);
  const blank = readFileSync(album.draw("blank.jpg", "-f", "lavfi", "-i", "color=gray:s=800x600"));
  const phone = await spectator(room, table);
  await phone.route(/garden\.png$/, (route) => route.abort());
  await phone.route(/harbour\.png$/, (route) => route.fulfill({ body: "Not a picture at all" }));
  await chooseView(phone, "AR");
  const choose = (design: string) => room.host.command(table, table.owner, { command: "set_mat", design });
  await choose("garden");
  await phone.getByText("could not be downloaded").waitFor();
  await choose("harbour");
  await phone.getByText("is damaged").waitFor();
  await fetch(`http://127.0.0.1:${room.host.port}/api/tables/${table.code}/mat?width=277`, {
    method: "POST",
    headers: { Authorization: `Bearer ${table.owner}` },
    body: blank,
  });
  await phone.getByText("too little detail").waitFor();
  await choose("markers");
  await phone.getByText("Point the camera at the mat").waitFor();
});

test("the owner chooses a bundled mat, and a guest sees it and can print it but not change it", async () => {
  const table = await room.host.openTable();
  const owner = await room.resume(table, { seats: [], owner: table.owner });
  const guest = await room.resume(table, { seats: [await room.host.seat(table, "Maria")] });
  for (const page of [owner, guest]) await button(page, "AR mat").tap();
  await guest.getByRole("img", { name: "Markers" }).waitFor();
  await button(owner, "Garden").tap();
  await owner.getByRole("button", { name: "Garden", pressed: true }).waitFor();
  await guest.getByRole("img", { name: "Garden" }).evaluate((image: HTMLImageElement) => image.decode());
  expect(await button(guest, "Harbour").count()).toBe(0);
  const link = await guest.getByRole("link", { name: "Print on A3" }).getAttribute("href");
  expect(link).toBe("/api/mat.pdf?design=garden&paper=a3");
});

test("a blank, tiny, narrow, huge, cut-off or false picture each gets its own message, and the next one still works", async () => {
  const plain = (name: string, size: string) => album.draw(name, "-f", "lavfi", "-i", `color=gray:s=${size}`);
  const good = await album.mat(room.host, "garden");
  const owner = await ownerMakingAMat();
  const pictures: [string, RegExp][] = [
    [plain("blank.png", "800x600"), /is blank/],
    [album.keep("cut.png", readFileSync(good).subarray(0, 60)), /is damaged/],
    [album.draw("tiny.png", "-i", good, "-vf", "scale=48:32"), /too small/],
    [album.draw("strip.png", "-i", good, "-vf", "scale=6000:150"), /too long and narrow/],
    [plain("huge.jpg", "11000x10100"), /too large/],
    [album.keep("words.jpg", Buffer.from("Not a picture at all")), /is damaged/],
    [album.keep("heavy.jpg", Buffer.alloc(61e6)), /too large/],
  ];
  for (const [file, message] of pictures) {
    await pickFile(owner, file);
    await verdict(owner).getByText(message).waitFor();
    expect(await button(owner, "Use this picture").isDisabled()).toBe(true);
  }
  await pickFile(owner, good);
  await verdict(owner).getByRole("img", { name: "Rated 5 of 5" }).waitFor();
  expect(await assumedSide(owner, "Longer side")).toBe(30);
  expect(await button(owner, "Use this picture").isDisabled()).toBe(false);
});

test("a poor picture gets advice, and corners move by key and by tap until they cross", async () => {
  const good = await album.mat(room.host, "garden");
  const owner = await ownerMakingAMat();
  await pickFile(
    owner,
    album.draw("lopsided.png", "-i", good, "-vf", "scale=400:300,pad=1000:700:0:0:white"),
  );
  await verdict(owner).getByText("Its detail is all in one part").waitFor();

  const photo = owner.getByRole("img", { name: "Your photo" });
  const { width = 0, height = 0 } = (await photo.boundingBox()) ?? {};
  await photo.tap({ position: { x: 0.7 * width, y: 0.8 * height } });
  const places = () =>
    cornerHandles(owner).evaluateAll((all) =>
      all.map(({ style }) => Math.round(Number.parseFloat(style.left) / 10)),
    );
  expect(await places()).toEqual([0, 10, 7, 0]);
  for (let press = 0; press < 30; press++) await cornerHandles(owner).nth(3).press("Shift+ArrowRight");
  expect(await places()).toEqual([0, 10, 7, 9]);
  await verdict(owner).getByText("The corners cross").waitFor();
});

test("the shared screen keeps its border at 16 by 9, and a phone stands the table on it", async () => {
  const table = await seatedTable(room.host);
  await playUntil(room.host, table, asked("play"));
  const screen = await room.visit(`/t/${table.code}/screen`, {
    ...TV,
    viewport: { width: 1280, height: 1024 },
  });
  await room.host.command(table, table.owner, { command: "set_mat", design: "screen" });
  const border = screen.locator(".live-border");
  await border.locator("> img").evaluate((image: HTMLImageElement) => image.decode());
  expect(await border.boundingBox()).toEqual({ x: 0, y: 152, width: 1280, height: 720 });
  expect(Object.values((await border.locator(".board").boundingBox()) ?? {}).map(Math.round)).toEqual([
    80, 232, 1120, 560,
  ]);

  const shown = album.keep("screen.png", await border.screenshot());
  await screen.close();
  film.shootPicture(shown, { flags: "--width-mm 520 --distance-mm 600 --tilt 30" });
  const phone = await spectator(room, table);
  await chooseView(phone, "AR");
  await tracking(phone, "found");
  await hideBars(phone);
  await sceneAtRest(phone);
  await expect.poll(async () => worstMiss(film, await Picture.of(phone))).toBeLessThan(TOLERANCE_PX.exact);
});

test("a phone still finds the printed markers at a table whose mat is a picture", async () => {
  film.shoot({ stamped: true, frames: 1 });
  const table = await seatedTable(room.host);
  await room.host.command(table, table.owner, { command: "set_mat", design: "garden" });
  const phone = await spectator(room, table);
  film.cover();
  const fetched = phone.waitForResponse(/garden\.png$/);
  await chooseView(phone, "AR");
  await (await fetched).finished();
  await tracking(phone, "searching");
  film.uncover();
  await tracking(phone, "found");
});
