// Makes the pictures of choosing a mat, and of playing on one, in docs/pictures.
import { test } from "vitest";
import { Album, dragCorners, pickFile } from "../fixtures/album";
import { TV } from "../fixtures/browser";
import { Film } from "../fixtures/film";
import { takePicture } from "../fixtures/pictures";
import { button, openMenu } from "../fixtures/player";
import { Room } from "../fixtures/room";
import { asked, playUntil, seatedTable } from "../fixtures/script";
import { moveToAr, PAST_THE_WARNING } from "../fixtures/views";

const album = new Album();
const film = new Film({ frames: 1 });
const room = new Room({ browserFlags: film.browserFlags });

test("mats", async () => {
  const print = await album.mat(room.host, "harbour");
  const photo = album.photo(print);
  film.shootPicture(print, {
    size: { width: 720, height: 1280 },
    flags: "--distance-mm 520 --tilt 38",
    stamped: false,
  });
  const table = await seatedTable(room.host);
  const { seat } = await playUntil(room.host, table, asked("bid"));
  const keys = { seats: table.tokens.slice(seat, seat + 1), owner: table.owner };
  const phone = await room.resume(table, keys, { ...PAST_THE_WARNING, deviceScaleFactor: 1.5 });
  await openMenu(phone, "AR mat");
  await button(phone, "My own picture").tap();
  await pickFile(phone, photo.file);
  await dragCorners(phone, photo.corners);
  await takePicture(phone, "own-mat", '.mat-verdict[aria-busy="false"] img');
  await button(phone, "Use this picture").tap();
  await phone.getByRole("button", { name: "My own picture", pressed: true }).waitFor();
  await button(phone, "Close").tap();
  await moveToAr(phone);
  await phone.getByText("on the mat itself").waitFor();
  await takePicture(phone, "ar-button", '.scene-table[aria-busy="false"]');
  await phone.close();

  await playUntil(room.host, table, asked("play"));
  await room.host.command(table, table.owner, { command: "set_mat", design: "screen" });
  const screen = await room.visit(`/t/${table.code}/screen`, { ...TV, deviceScaleFactor: 2 / 3 });
  await takePicture(screen, "live-screen", ".live-border .board");
});
