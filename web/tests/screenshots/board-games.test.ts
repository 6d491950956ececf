// Remakes the pictures of Counter and of Caves & Creatures in docs/pictures.
import { test } from "vitest";
import type { View } from "../../src/world/view";
import { takePicture } from "../fixtures/pictures";
import { button } from "../fixtures/player";
import { Room } from "../fixtures/room";
import { NAMES, playUntil, seatedTable } from "../fixtures/script";
import { boldMove, placeOf, plainAttack } from "../fixtures/skirmish";

const room = new Room();

const SHARP = { deviceScaleFactor: 1.5 };
const OPEN_BOXES = 8;

const entries = ({ actions }: View) => actions.filter(({ verb }) => verb === "enter");

/** An attack by a creature with no foe at hand. */
function shotIn(view: View) {
  const engaged = new Set(view.actions.filter(({ risk }) => risk).map(({ piece }) => piece));
  return plainAttack({ ...view, actions: view.actions.filter(({ piece }) => !engaged.has(piece)) });
}

test("Counter", async () => {
  const table = await seatedTable(room.host, NAMES.slice(0, 1), {
    game: "counter",
    seats: 3,
    pace: "instant",
  });
  const greedy = (view: View) =>
    entries(view).sort((a, b) => Number(b.points) - Number(a.points))[0] ?? view.actions[0];
  await playUntil(room.host, table, (view) => entries(view).length === OPEN_BOXES, greedy);
  const phone = await room.resume(table, { seats: table.tokens }, SHARP);
  await button(phone, /Die \d$/)
    .first()
    .tap();
  await takePicture(phone, "counter", '[aria-label$="held"]');
});

test("Caves & Creatures", async () => {
  const setup = { game: "caves", seats: 3, pace: "instant", options: { map: 2 } };
  const table = await seatedTable(room.host, NAMES.slice(0, 2), setup);
  const view = await playUntil(room.host, table, (now) => shotIn(now) !== undefined, boldMove);
  const phone = await room.resume(table, { seats: table.tokens.slice(view.seat, view.seat + 1) }, SHARP);
  await button(phone, placeOf(view, shotIn(view)?.piece)).tap();
  await takePicture(phone, "caves", ".inspection");
});
