// Remakes the pictures of the Devices page and of a spell in docs/pictures.
import { test } from "vitest";
import { promptOf } from "../../src/world/people";
import type { View } from "../../src/world/view";
import { admit, firstSeat, STILL } from "../fixtures/fair";
import { Gadget } from "../fixtures/gadget";
import { takePicture } from "../fixtures/pictures";
import { button, dock, openMenu } from "../fixtures/player";
import { Room } from "../fixtures/room";
import { NAMES, playUntil, seatedTable } from "../fixtures/script";

const room = new Room();

const SHARP = { ...STILL, deviceScaleFactor: 1.5 };

test("the Devices page", async () => {
  const table = await seatedTable(room.host);
  const values = { pass: "0", double: "0", points: "300" };
  new Gadget("desk", "pass:button double:button points:dial:0:1023 lamp tricks:servo:0:8", values).overTcp(
    room.host,
    table.code,
  );
  new Gadget("oak-box", "shaking pips:6 hold dice", {}).overTcp(room.host, table.code);
  await admit(room, table, "desk", 1);
  const phone = await room.resume(table, { ...firstSeat(table), owner: table.owner }, SHARP);
  await phone.locator(".toast").waitFor();
  await openMenu(phone, "Devices");
  await phone.locator(".toast").first().waitFor({ state: "detached" });
  await takePicture(phone, "devices", ".twin");
});

/** Casts when it can, and otherwise wanders. */
function towardsASpell({ actions, version }: View) {
  return actions.find(({ verb }) => verb === "conjure") ?? actions[(version * 7) % actions.length];
}

test("a spell", async () => {
  const table = await seatedTable(room.host, NAMES.slice(0, 2), { game: "caves", seats: 2 });
  const isCasting = (view: View) => promptOf(view)?.name === "draw_signs" && view.actions.length > 0;
  const { seat } = await playUntil(room.host, table, isCasting, towardsASpell);
  const phone = await room.resume(table, { seats: table.tokens.slice(seat, seat + 1) }, SHARP);
  await dock(phone).locator(".choice-buttons .button").last().tap();
  await button(phone, /^Without drawing/).waitFor();
  await takePicture(phone, "spell", ".pad", { filming: true });
});
