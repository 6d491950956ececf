// Remakes the pictures of Sketch in docs/pictures.
import { test } from "vitest";
import { TV } from "../fixtures/browser";
import { DrawingFilm } from "../fixtures/drawing-film";
import { dragOver, playNow } from "../fixtures/page";
import { takePicture } from "../fixtures/pictures";
import { button } from "../fixtures/player";
import { Room } from "../fixtures/room";
import { PAST_THE_WARNING } from "../fixtures/views";

const room = new Room({ browserFlags: new DrawingFilm().browserFlags });

test("a drawing outlined by the camera, and a level on the shared screen", async () => {
  const phone = await room.device({ deviceScaleFactor: 1.5, ...PAST_THE_WARNING });
  await phone.addInitScript(() => localStorage.setItem("feltwork.settings", '{"name": "Maria"}'));
  await phone.goto(room.host.url.replace("http:", "https:"));
  const code = await playNow(phone);
  await button(phone, "Camera").tap();
  await phone.getByText("Shapes that will move").waitFor();
  await takePicture(phone, "sketch-camera", ".easel-camera", { filming: true });
  await button(phone, "Close").tap();

  const screen = await room.visit(`/t/${code}/screen`, { ...TV, deviceScaleFactor: 0.75 });
  await button(phone, "Levels").tap();
  await button(phone, "Whale").tap();
  await screen.getByRole("heading", { name: "Whale" }).waitFor();
  await screen.locator('.page-leaf canvas[aria-busy="false"]').waitFor();
  await dragOver(phone, [0.27, 0.66], [0.3, 0.5]);
  await screen.waitForTimeout(1_000);
  await takePicture(screen, "sketch", ".page-leaf", { filming: true });
});
