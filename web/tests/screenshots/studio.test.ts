// Remakes the picture of the studio in docs/pictures.
import { test } from "vitest";
import { takePicture } from "../fixtures/pictures";
import { button } from "../fixtures/player";
import { Room } from "../fixtures/room";
import { copyOf, LAPTOP, node, openStudio, settled } from "../fixtures/studio";

const room = new Room();

test("the studio", async () => {
  const page = await openStudio(room, { ...LAPTOP, viewport: { width: 1600, height: 960 } });
  await copyOf(page, "Eights", "Wild Eights");
  for (let move = 0; move < 3; move++) {
    await button(page, "One move on").click();
    await settled(page);
  }
  await button(page, "Show the whole flow").click();
  await node(page, "play").locator("header").click();
  await button(page.getByRole("region", { name: "play" }), "play").click();
  await takePicture(page, "studio", '.dock[data-asked="true"]');
});
