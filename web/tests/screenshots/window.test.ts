// Remakes the pictures of the shooting gallery in docs/pictures: from the middle, and after a lean.
import { test } from "vitest";
import { arenaTable } from "../fixtures/arena";
import { takePicture } from "../fixtures/pictures";
import { Room } from "../fixtures/room";

const room = new Room();

const AT_REST = '.scene-table[aria-busy="false"]';

test("the gallery", async () => {
  const table = await arenaTable(room.host, { game: "window", seats: 1 });
  const page = await room.resume(table, { seats: [table.token] }, { viewport: { width: 760, height: 640 } });
  await page.locator(AT_REST).waitFor();
  await page.addStyleTag({ content: ".arena-hud, .board-dock { opacity: 0 }" });
  await takePicture(page, "window", AT_REST);
  for (let press = 0; press < 3; press++) await page.keyboard.press("ArrowRight");
  await takePicture(page, "window-leaning", AT_REST);
});
