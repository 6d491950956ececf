import { expect, test } from "vitest";
import { button, gameCard } from "../fixtures/player";
import { Room } from "../fixtures/room";

const room = new Room({ hostFlags: ["--require-key"] });

test("a host that wants its key gets asked for it, and refuses a wrong one", async () => {
  const printedKey = () => /key .* is (\S+)/.exec(room.host.output)?.[1];
  await expect.poll(printedKey).toBeDefined();
  const phone = await room.visit("/");
  await button(gameCard(phone, "Pilotta"), "Play against bots").tap();
  await phone.getByLabel("Host’s key").fill("wrong");
  await button(phone, "Start the game").tap();
  await phone.getByRole("dialog").getByText("takes the host’s key").waitFor();
  await phone.getByLabel("Host’s key").fill(printedKey() ?? "");
  await button(phone, "Start the game").tap();
  await phone.waitForURL(/\/t\/[A-Z]{6}$/);
});
