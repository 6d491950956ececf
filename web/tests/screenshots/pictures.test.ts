// Remakes the pictures in docs/pictures from the real product.
import type { Page } from "playwright-core";
import { test } from "vitest";
import { sidesOf } from "../../src/world/scores";
import { findAll } from "../../src/world/tree";
import type { View } from "../../src/world/view";
import { zonesOf } from "../../src/world/zones";
import { TV } from "../fixtures/browser";
import { takePicture } from "../fixtures/pictures";
import { Room } from "../fixtures/room";
import { asked, NAMES, plainMove, playUntil, seatedTable } from "../fixtures/script";

const room = new Room();

const SHARP = { deviceScaleFactor: 1.5 };
/** The script plays faster than anyone could watch, and the pages take this long to show it. */
const CATCH_UP_MS = 5_000;
const MOVES_BEFORE = 8;
const TEAMS = ["Limassol", "Lisboa"];

const cardsIn = (view: View, zone: string) => zonesOf(view).find(({ name }) => name === zone)?.pieces.length;

/** Each seat has its own move, and one challenges while nobody has lost a card, so that there is something to see. */
function boldMove(view: View) {
  const quiet =
    view.seat === 2 && zonesOf(view).every(({ name, pieces }) => name !== "lost" || pieces.length === 0);
  const wanted = ["income", "tax", "aid", "steal"][view.seat ?? 0];
  return (
    view.actions.find(({ verb }) => verb === wanted || (quiet && verb === "challenge")) ?? plainMove(view)
  );
}

test("home and lobby", async () => {
  await takePicture(await room.visit("/", SHARP), "home", ".game-card");
  const table = await room.host.openTable({ teams: TEAMS, names: NAMES });
  const phones: Page[] = [];
  for (const name of NAMES.slice(0, 3)) {
    phones.unshift(
      await room.resume(table, { owner: table.owner, seats: [await room.host.seat(table, name)] }, SHARP),
    );
  }
  for (const phone of phones) await phone.locator(".lobby").waitFor();
  await takePicture(phones[2] as Page, "lobby", ".lobby");
});

test("a match", async () => {
  const table = await seatedTable(room.host, NAMES, { teams: TEAMS, options: { target: 201 } });
  const phones = await Promise.all(
    table.tokens.map((token) => room.resume(table, { seats: [token] }, SHARP)),
  );
  async function pictureWhen(name: string, shown: string, moment: (view: View) => boolean) {
    const { seat } = await playUntil(room.host, table, moment);
    const phone = phones[seat] as Page;
    await phone.waitForTimeout(CATCH_UP_MS);
    await takePicture(phone, name, shown);
  }

  await pictureWhen(
    "result",
    ".outcome",
    (view) => findAll(view.world.game, "line").length === 2 && asked("result")(view),
  );
  await pictureWhen("bidding", ".choices", (view) => view.actions.some(({ points }) => points === 90));
  const inThirdTrick = (view: View) => sidesOf(view).reduce((sum, { tricks = 0 }) => sum + tricks, 0) === 2;
  const lastToPlay = (view: View) => asked("play")(view) && cardsIn(view, "trick") === 3;
  await pictureWhen("playing", '[data-tone="playable"]', (view) => lastToPlay(view) && inThirdTrick(view));
  await takePicture(
    await room.visit(`/t/${table.code}/screen`, { ...TV, deviceScaleFactor: 2 / 3 }),
    "screen",
    ".piece",
  );
});

test.each([
  ["eights", "play", '[data-tone="playable"]'],
  ["courtiers", "act", ".choices"],
])("%s", async (game, prompt, shown) => {
  const table = await seatedTable(room.host, NAMES, { game, seats: NAMES.length });
  const phone = await room.resume(table, { seats: table.tokens.slice(0, 1) }, SHARP);
  await Promise.all(table.tokens.slice(1).map((token) => room.resume(table, { seats: [token] })));
  await phone.locator(".dock").waitFor();
  const { version } = await room.host.view(table);
  const midGame = (view: View) =>
    view.seat === 0 && view.version > version + MOVES_BEFORE && asked(prompt)(view);
  await playUntil(
    room.host,
    table,
    (view) => midGame(view) && view.actions.some(({ verb }) => verb !== "draw"),
    boldMove,
  );
  await phone.waitForTimeout(CATCH_UP_MS);
  await takePicture(phone, game, shown);
});
