// Remakes the pictures of a table of real cards, and of its camera, in docs/pictures.
import { test } from "vitest";
import { TV } from "../fixtures/browser";
import { takePicture } from "../fixtures/pictures";
import { Printouts, thrown } from "../fixtures/printouts";
import { actFor, addCamera, dealtTable, realTable, screenOf, showDoubtfulCard } from "../fixtures/real";
import { Room } from "../fixtures/room";
import { StillCamera } from "../fixtures/still-camera";

const camera = new StillCamera();
const room = new Room({ browserFlags: camera.browserFlags });

test("real cards", async () => {
  const printed = await Printouts.from(room.host);
  const table = await realTable(room.host);
  camera.show(printed.picture());
  const station = await addCamera(room, table, {
    viewport: { width: 1000, height: 450 },
    deviceScaleFactor: 1.28,
  });
  await room.host.begin(table);
  await actFor(room.host, table, { verb: "trump", suit: "H" });
  for (const card of ["AC", "KC", "7C", "2C"]) await actFor(room.host, table, { card });
  await station.locator(".seen-table").waitFor({ state: "attached" });
  for (const count of [1, 2, 3])
    await camera.hold(printed.picture(thrown(["AD", "JD", "KD"].slice(0, count))), station, 40);
  const screen = await screenOf(room, table, { ...TV, deviceScaleFactor: 2 / 3 });
  await takePicture(screen, "real-cards", ".glow[data-team]");
  await takePicture(station, "calibration", ".seen-zone", { filming: true });
});

test("a question", async () => {
  const table = await dealtTable(room.host);
  const screen = await screenOf(room, table, { ...TV, deviceScaleFactor: 2 / 3 });
  await showDoubtfulCard(room.host, table, { QH: 0.5, QD: 0.3, KH: 0.15 });
  await takePicture(screen, "question", ".laid-candidates");
});
