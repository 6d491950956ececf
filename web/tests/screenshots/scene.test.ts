// Remakes the pictures of the 3D and AR views in docs/pictures.
import { test } from "vitest";
import { sidesOf } from "../../src/world/scores";
import { findAll } from "../../src/world/tree";
import type { View } from "../../src/world/view";
import { zonesOf } from "../../src/world/zones";
import { TV } from "../fixtures/browser";
import { Film } from "../fixtures/film";
import { takePicture } from "../fixtures/pictures";
import { Room } from "../fixtures/room";
import { asked, NAMES, playUntil, seatedTable } from "../fixtures/script";
import { chooseView, moveToAr, PAST_THE_WARNING, tracking } from "../fixtures/views";

const film = new Film();
const room = new Room({ browserFlags: film.browserFlags });

const AT_REST = '.scene-table[aria-busy="false"]';

/** In the second deal, with piles on the table and three cards in the middle. */
function wellUnderWay(view: View): boolean {
  const tricks = sidesOf(view).reduce((sum, { tricks = 0 }) => sum + tricks, 0);
  const inMiddle = zonesOf(view).find(({ name }) => name === "trick")?.pieces.length;
  return (
    asked("play")(view) && findAll(view.world.game, "line").length === 1 && tricks === 2 && inMiddle === 3
  );
}

test("3D and AR", async () => {
  film.shoot({ degrees: 10, size: { width: 720, height: 1280 }, frames: 1 });
  const table = await seatedTable(room.host, NAMES, { teams: ["Limassol", "Lisboa"] });
  const { seat } = await playUntil(room.host, table, wellUnderWay);
  const options = { ...PAST_THE_WARNING, deviceScaleFactor: 1.5 };
  const phones = await Promise.all(
    table.tokens.map((token) => room.resume(table, { seats: [token] }, options)),
  );
  const [phone] = phones.slice(seat);
  if (!phone) throw new Error("Nobody is to play");

  const screen = await room.visit(`/t/${table.code}/screen`, { ...TV, deviceScaleFactor: 2 / 3 });
  await chooseView(screen, "3D");
  await takePicture(screen, "3d-screen", AT_REST);
  await chooseView(phone, "3D");
  await takePicture(phone, "3d", AT_REST);
  await moveToAr(phone);
  await tracking(phone, "found");
  await takePicture(phone, "ar", AT_REST);
});
