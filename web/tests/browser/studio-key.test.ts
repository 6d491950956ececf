import { expect, test } from "vitest";
import { button, dock } from "../fixtures/player";
import { Room } from "../fixtures/room";
import { hostKeyOf, importFile, LAPTOP, race } from "../fixtures/studio";

const room = new Room({ hostFlags: ["--require-key"] });

test("a host that wants its key deals the practice table once it has it, also where no draft can be kept", async () => {
  const page = await room.device(LAPTOP);
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("Storage is turned off", "SecurityError");
    };
  });
  await page.goto(`${room.host.url}/studio`);
  await importFile(page, "game.xml", race("keyed"));
  await page.getByText("Not kept: save or export it").waitFor();
  await page.getByLabel("Host’s key").fill(await hostKeyOf(room));
  await page.keyboard.press("Enter");
  await button(dock(page), "Step").waitFor();
  expect(await page.getByLabel("Host’s key").count()).toBe(0);
});

test("a maker's game is opened once the key is given", async () => {
  const key = await hostKeyOf(room);
  await room.host.call("studio/save", key, { files: { "game.xml": race("locked") }, media: {} });
  const page = await room.visit("/studio", LAPTOP);
  await button(page.getByRole("listitem", { name: "Race" }), "Edit").click();
  await page.getByLabel("Host’s key").fill("wrong");
  await page.keyboard.press("Enter");
  await page.getByText("That is not the host’s key").waitFor();
  await page.getByLabel("Host’s key").fill(key);
  await page.keyboard.press("Enter");
  await page.getByText("Saved on the host").waitFor();
});
